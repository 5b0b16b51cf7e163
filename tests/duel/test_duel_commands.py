"""gcs duel, gcs deck and gcs collection, from files and standard input."""

import io
import json
import re

import pytest

from gcs.cli import main


@pytest.fixture
def gcs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GCS_HOME", str(tmp_path / "home"))

    def run(line, typed="", **files):
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / ".".join(name.rsplit("_", 1))).write_bytes(data)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as exit:
            main(line.split())
        out, err = capsys.readouterr()
        return exit.value.code, out + err

    return run


def state(result):
    status, output = result
    assert status == 0, output
    return json.loads(output.splitlines()[-1])


def test_an_init_file_then_standard_input_play_to_a_win(gcs):
    script = "Ada\nBrin\nplay 1\nplay 1 1 1\nplay 1 1 1\nplay 1 1 1\n"
    deck = "Earth Elemental\nGiant Strength\nEnrage\nHaste\nBanish\n"
    typed = "attack 1\nend\nend\nattack 1\nplay 1 1 1\n"
    ended = state(
        gcs("duel -testing -deck1 a.deck -init go.txt --json", typed, a_deck=deck, go_txt=script)
    )
    assert ended["winner"] == "Ada"
    assert ended["players"][0] == {
        "name": "Ada",
        "life": 20,
        "magic": 1,
        "hand": ["Banish"],
        "board": [{"name": "Earth Elemental", "attack": 12, "defence": 12}],
        "ritual": None,
        "graveyard": [],
    }


@pytest.mark.parametrize(
    "deck",
    [
        "RaiseDead\n\n  aura of  power \nAURAOFPOWER",
        "\ufeffRaise Dead\r\nAura of Power\r\nAura of Power\r\n\r\n",
        "Raise Dead\r2x Aura of Power\r".encode("utf-16"),
        '# mine\n"Raise Dead",\nAura\u00a0of\tPower x2  # twice\n',
    ],
)
def test_deck_files_are_read_as_people_save_them(gcs, deck):
    ended = state(gcs("duel --testing --deck1 a.deck --json", a_deck=deck))
    assert ended["players"][0]["hand"] == ["Raise Dead", "Aura of Power", "Aura of Power"]


def test_a_card_file_beside_the_deck_is_a_card(gcs):
    files = {
        "a_deck": "bog toad",
        "BogToad_card": "name: Bog Toad\ncost: 1\nminion: {attack: 2, hp: 5}",
    }
    ended = state(gcs("duel -testing -deck1 a.deck --json", "A\nB\nplay 1\n", **files))
    assert ended["players"][0]["board"] == [{"name": "Bog Toad", "attack": 2, "defence": 5}]


@pytest.mark.parametrize(
    ("line", "files", "message"),
    [
        (
            "-deck2 a.deck",
            {"a_deck": "Banish\n\nBlizard"},
            "a.deck:3:1: error: unknown card 'Blizard'",
        ),
        ("-deck1 gone.deck", {}, "gone.deck:1:1: error:"),
        ("-init gone.txt", {}, "gone.txt:1:1: error:"),
        ("-init go.txt", {"go_txt": b"Ada\nBr\xefn\n"}, "go.txt:2:"),
        (
            "-deck1 a.deck",
            {"a_deck": "toad", "toad_card": "cost: 1\nminoin: {hp: 1}"},
            "toad.card:2:1:",
        ),
        ("--rules sorcey", {}, "did you mean 'sorcery'"),
    ],
)
def test_a_faulty_file_is_named_with_its_line(gcs, line, files, message):
    status, output = gcs(f"duel {line}", **files)
    assert status == 1
    assert message in output


WRONG = [
    "dance",
    "play",
    "play 9",
    "play x",
    "play 2",
    "play 2 3 1",
    "play 2 2 r",
    "play 3",
    "use 1",
]
WRONG += ["attack 1", "attack 2", "attack 1 1", "inspect 4", "end now", "choose 1", "discard 7"]


def test_a_wrong_command_says_why_and_changes_nothing(gcs):
    line, deck = "duel -testing -deck1 a.deck --json", "Air Elemental\nHaste\nBanish\nRecharge"
    clean = gcs(line, "A\nB\nplay 1\n", a_deck=deck)
    messy = gcs(line, "A\nB\nplay 1\n" + "\n".join(WRONG))
    assert state(messy) == state(clean)
    assert messy[1].count("Refused: ") == len(WRONG)


def test_draw_and_discard_need_testing(gcs):
    line, typed = "duel -deck1 a.deck --json", "A\nB\ndiscard 1\ndiscard 1\ndraw\n"
    assert len(state(gcs(line, typed, a_deck="9 Banish"))["players"][0]["hand"]) == 5
    assert len(state(gcs(f"{line} -testing", typed))["players"][0]["hand"]) == 4


def test_cards_are_drawn_as_boxes_and_names_stay_text(gcs):
    typed = "[/bold]\nB\nplay 1\nplay 1 1 1\nhand\nboard\ninspect 1\nhelp\nquit\nend\n"
    status, output = gcs("duel -testing -deck1 a.deck", typed, a_deck="Bone Golem\nEnrage\nBanish")
    assert status == 0
    assert all(
        text in output for text in ("│ 1. Banish", "defence 6", "[/bold]: 20 life", "attack i [j]")
    )
    assert "Turn 2" not in output


def test_a_duel_resumes_and_its_replay_verifies(gcs):
    first = state(
        gcs("duel -testing --journal d.jsonl --json", "A\nB\nplay 1\ndiscard 1\ndraw\nend\n")
    )
    assert state(gcs("duel --resume d.jsonl --json")) == first
    assert state(gcs("duel --resume d.jsonl --json", "end\nattack 1\n"))["players"][1]["life"] == 19
    assert gcs("replay d.jsonl --verify")[0] == 0


def test_two_bots_play_to_the_end(gcs):
    assert state(gcs("duel --bot1 random --bot2 random --seed 3 --json"))["winner"].startswith(
        "Random"
    )


STRICT = """
rulesets:
  strict:
    hero: {hp: 9}
    cards: [common_one, rare_one]
    deck_rules: {least: 10, most: 12, copies: 3, by_rarity: {rare: 1}}
cards:
  common_one: {cost: 1}
  rare_one: {cost: 3, rarity: rare}
"""


def test_deck_check_lists_every_broken_rule_and_plots_the_curve(gcs):
    mod = "--bare --content mod.yaml"
    assert gcs(f"collection add common_one -n 2 {mod}", mod_yaml=STRICT)[0] == 0
    status, output = gcs(
        f"deck check a.deck {mod}", a_deck="3 Common One\nRare One\nRare One\nRare Won"
    )
    assert status == 1
    for fault in (
        "a.deck:1:1: error: the deck has 6 cards, and Strict needs 10 to 12",
        "a.deck:1:1: error: 3 of Common One in the deck, and 2 in the collection",
        "a.deck:3:1: error: 2 copies of Rare One",
        "did you mean 'Rare One'?",
        "   1 | ###### 3\n   2 | 0\n   3 | #### 2",
    ):
        assert fault in output
    assert gcs(f"duel --rules strict -deck1 a.deck {mod}")[0] == 1


def test_a_legal_deck_passes(gcs):
    status, output = gcs("deck check a.deck", a_deck="Banish\nHaste")
    assert (status, "2 cards under Sorcery: legal" in output) == (0, True)


def test_the_collection_changes_wholly_or_not_at_all(gcs):
    gcs("collection add a.deck banish", a_deck="2 Haste")
    assert gcs("collection remove haste banish -n 2")[0] == 1
    assert gcs("collection add banish hsate") == (
        1,
        "gcs: unknown card 'hsate'. did you mean 'Haste'?\n",
    )
    assert gcs("collection remove banish")[0] == 0
    assert json.loads(gcs("collection list --json")[1]) == {"haste": 2}
    assert "2  Haste" in gcs("collection")[1]


@pytest.mark.parametrize(
    ("stored", "message"),
    [
        ('{"gcs_collection": 1, "ca', "damaged"),
        ("[1]", "not a gcs collection"),
        ('{"gcs_collection": 2, "cards": {}}', "format 2"),
        ('{"gcs_collection": 1, "cards": {"haste": "many"}}', "damaged"),
    ],
)
def test_a_collection_that_cannot_be_read_is_left_alone(gcs, tmp_path, stored, message):
    status, output = gcs("collection add haste --collection mine.json", mine_json=stored)
    assert (status, message in output, (tmp_path / "mine.json").read_text()) == (1, True, stored)


def test_a_failed_write_leaves_the_old_collection(gcs, monkeypatch):
    gcs("collection add haste")

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert "No space left" in gcs("collection add banish")[1]
    assert json.loads(gcs("collection list --json")[1]) == {"haste": 1}


def test_the_rule_set_names_energy_and_leaves_other_names_alone(gcs):
    cards = """
    cards:
      hoard: {name: Raw energy, cost: 9, do: [draw: 1]}
      well: {cost: 0, do: [energy: 2]}
    """
    files = {"mine_yaml": cards, "a_deck": "hoard\nwell\n" * 2}
    typed = "Ada\nBrin\nplay 4\nplay 3\nplay 2\nplay 1\n"
    _, output = gcs("duel --content mine.yaml -deck1 a.deck --seed 1", typed, **files)
    assert re.search(r"Raw energy needs \d more magic\.", output)
    assert "Ada gains 2 magic." in output


def sorcery(gcs, deck, typed, more=""):
    status, output = gcs(f"duel -testing -deck1 a.deck {more}", f"Ada\nBrin\n{typed}", a_deck=deck)
    assert status == 0
    return output


def test_describe_is_inspect(gcs):
    inspected, described, theirs = (
        sorcery(gcs, "Bone Golem", f"play 1\n{lines}\n", "--seed 1")
        for lines in ("inspect 1", "describe 1", "end\ndescribe 1 1")
    )
    assert described == inspected
    assert "defence 3" in described
    assert "defence 3" in theirs


@pytest.mark.parametrize(
    ("between", "told"),
    [
        ("", "Ada's Air Elemental returns to the hand."),
        ("end\nend\nend\n", "Ada's Air Elemental is discarded: the hand is full."),
    ],
)
def test_unsummon_says_where_the_minion_went(gcs, tmp_path, between, told):
    (tmp_path / "b.deck").write_text("Unsummon")
    deck = "Air Elemental\n" * 9
    assert told in sorcery(gcs, deck, f"play 1\n{between or 'end'}\nplay 1 1 1\n", "-deck2 b.deck")


@pytest.mark.parametrize(
    ("card", "reason"),
    [("Recharge", "you have no ritual"), ("Raise Dead", "you have no minions in your graveyard")],
)
def test_a_card_that_cannot_be_played_names_its_condition(gcs, card, reason):
    assert f"{card} cannot be played now: {reason}." in sorcery(gcs, card, "play 1\n")


def test_a_duel_and_its_replay_say_whose_minion_falls(gcs):
    typed = "play 1\nplay 1\npreview use 2 1 1\nend\nend\nuse 2 1 1\n"
    played = sorcery(gcs, "Air Elemental\nNovice Pyromancer", typed, "--journal d.jsonl")
    for output in (played, gcs("replay d.jsonl")[1]):
        assert "Ada's Air Elemental falls." in output
        assert "energy" not in output.lower()
    assert "Brin gains 3 magic." in gcs("replay d.jsonl")[1]


def test_a_text_duel_shows_its_piles_and_explains_its_words(gcs):
    output = sorcery(gcs, "Blizzard\n" * 7, "play 1\npiles\nglossary mag\n")
    assert "Ada's discard pile (1)" in output
    assert "Magic: Pays for cards." in output
