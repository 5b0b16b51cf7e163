import re

import pytest

import gcs
from gcs.bots import BOTS
from gcs.journal import JournalFile, latest
from gcs.run.script import unparse

PLAY = "play yard --plain --bare --content yard.yaml --seed 1"
JAB = "play jab enemy1\n"
WIN = JAB * 2 + "choose skip\n"


def test_it_names_the_encounter_and_ends_with_its_input(cli):
    status, out, err = cli(PLAY)
    assert (status, err) == (0, "")
    assert "== The Yard" in out
    assert "intends Peck: attack 3" in out


@pytest.mark.parametrize(("typed", "ending"), [(WIN, "Victory"), ("end\nend\n", "Defeat")])
def test_it_ends_with_the_game_and_reads_no_further(cli, typed, ending):
    status, out, _ = cli(PLAY, typed=typed + "nonsense\n")
    assert status == 0
    assert ending in out
    assert "Refused" not in out


def test_quit_stops_it_and_comments_are_passed_over(cli):
    status, out, _ = cli(PLAY, typed="\n# a comment\r\nQUIT\nend\n")
    assert status == 0
    assert "Turn 2" not in out
    assert "Refused" not in out


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("dance", "syntax"),
        ("play 9 enemy1", "not_in_hand"),
        ("play jab enemy7", "target"),
        ("undo", "phase"),
        ("cheat hp enemy1 1", "syntax"),
    ],
)
def test_a_refusal_gives_its_code_and_changes_nothing(cli, line, code):
    status, out, _ = cli(PLAY, typed=f"{line}\n{JAB}")
    assert status == 0
    assert "6/12 HP" in out.partition(f"Refused ({code}): ")[2]
    assert len(JournalFile(latest()).records) == 2


def test_a_whole_short_harvest(cli):
    content = gcs.load()
    run, bot, lines = gcs.Run(content, "short_harvest", 1), BOTS["greedy"](1), []
    run.start()
    while not run.is_over:
        if run.stage == "battle":
            command = bot.in_battle(run.battle.view())
        else:
            command = bot.between_battles(run.view())
        lines.append(unparse(run._state, command))
        run.apply(command)
    status, out, err = cli("play short_harvest --plain --seed 1", typed="\n".join(lines))
    assert (status, err) == (0, "")
    assert "Refused" not in out
    names = ["The Threshing Field", "The Windrow", "The Last Stook"]
    assert re.findall(r"^== (.*) \(floor", out, re.MULTILINE) == names
    assert "Victory" in out


def test_a_run_resumes_without_its_content(cli, yard):
    cli(PLAY, "--journal", "my run.jsonl", typed=JAB)
    yard.unlink()
    status, out, _ = cli("play --plain --bare --resume", "my run.jsonl", typed=WIN[len(JAB) :])
    assert status == 0
    assert "Victory" in out.partition("6/12 HP")[2]


def test_a_data_folder_that_cannot_be_written_only_warns(cli, yard, monkeypatch):
    monkeypatch.setenv("GCS_HOME", str(yard / "home"))
    status, out, err = cli(PLAY, typed=WIN)
    assert status == 0
    assert "Victory" in out
    assert err.count("Cannot write the journal") == 1


@pytest.mark.parametrize("line", ["", "--seed 3", "play threshing_field"])
def test_without_a_terminal_it_says_what_to_do(cli, line):
    status, out, err = cli(line)
    assert (status, out) == (1, "")
    assert "add --plain" in err
    assert latest() is None


def test_a_minion_in_hand_shows_its_attack_and_hp(cli, yard):
    text = "encounters: {pen: {player: {hp: 5, deck: [bone_golem]}, enemies: [crow]}}"
    yard.write_text(text, encoding="utf-8")
    _, out, _ = cli("play pen --plain --content yard.yaml")
    assert "bone_golem (cost 2, 1 attack, 3 HP)" in out


SIEGE = """
relics:
  charm: {triggers: [{when: turn_end, limit: 1, do: [armor: 1]}]}
cards:
  stance: {cost: 0, tags: [power], hooks: {attack_dealt: {add: 1}}}
encounters:
  siege:
    player: {hp: 20, deck: [stance], relics: [charm]}
    enemies: [{hp: 9, hooks: {hp_lost: {at_most: 2}}}]
    rules: {win_if: turn > 3}
    triggers: [{when: turn_end, do: [{damage: 2, to: player}]}]
"""


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "You win if turn 3 is over."),
        ("", "deal 2 damage"),
        ("", "at most 2 HP"),
        ("play stance\n", "Power: Stance"),
        ("play stance\ninspect\n", "Stance: You deal 1 more attack damage."),
        ("end\n", "Charm: Hero gains 1 armor."),
        ("end\n", "Relics: Charm (spent)"),
        ("glossary armor\n", "Armor: Absorbs"),
        ("glossary zebra\n", "has no 'zebra'"),
    ],
)
def test_it_tells_all_that_the_screens_do(cli, tmp_path, typed, told):
    (tmp_path / "siege.yaml").write_text(SIEGE)
    assert told in cli("play siege --plain --bare --content siege.yaml", typed=typed).out


def test_an_encounters_damage_does_not_come_from_the_hero(cli, tmp_path):
    (tmp_path / "siege.yaml").write_text(SIEGE)
    out = cli("play siege --plain --bare --content siege.yaml", typed="inspect\n").out
    assert "2 base" in out
    assert "from Hero" not in out


@pytest.mark.parametrize("line", ["list", "show c", "play e --plain", "check"])
def test_an_escape_in_a_quoted_word_never_reaches_the_terminal(cli, tmp_path, line):
    (tmp_path / "e.yaml").write_text(
        r"""
cards:
  c: {cost: 0, do: [{armor: 1, if: 'this.id != "x\x1b[2J\x1b]0;T\x07\u202e\x01y"'}]}
encounters: {e: {player: {hp: 5, deck: [c]}, enemies: [{hp: 5}]}}
"""
    )
    _, out, err = cli(f"{line} --bare {'--content' * (line != 'check')} e.yaml", typed="play c\n")
    assert "xy" in (out + err).lower()
    assert (out + err).replace("\n", "").isprintable()


def test_the_forecast_is_a_ledger_that_says_what_is_certain(cli, tmp_path):
    (tmp_path / "e.yaml").write_text("""
cards:
  brace: {cost: 0, do: [armor: 2]}
  thorn: {cost: 0, triggers: [{when: card_drawn, of: this, if: turn > 1, do: [lose_hp: 3]}]}
encounters:
  e:
    player: {hp: 20, deck: [brace, brace, thorn]}
    enemies: [{name: Ox, hp: 5, moves: {butt: [attack: 6]}}]
    rules: {shuffle: false, starting_hand: 1, draw_per_turn: 1}
""")
    out = cli("play e --plain --bare --content e.yaml", typed="play brace\n").out
    assert "-4 → 16  Ox hits for 6; armor takes 2\nThat much is certain." in out
    assert "depends on drawing Thorn. You are left with 13 to 16 HP." in out
