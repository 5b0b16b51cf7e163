"""Files as people name, type and save them, through the commands."""

import json
from pathlib import Path
from unicodedata import normalize

import pytest

import gcs
from gcs.duel.collection import Collection

CAFE = """
cards:
  café: {cost: 0, target: enemy, do: [attack: 6, apply: gelé]}
statuses: {gelé: {kind: debuff}}
units: {bête: {hp: 9, moves: {m: [{attack: self.status.gelé}]}}}
"""
FIELD = "encounters: {pré: {player: {hp: 9, deck: [café]}, enemies: [bête]}}"
TOAD = "cost: 1\nminion: {attack: 2, hp: 5}"


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(("defined", "used"), [("NFD", "NFC"), ("NFC", "NFD"), ("NFD", "NFD")])
def test_an_accent_matches_however_it_was_saved(cli, defined, used):
    write({"mod/a.yaml": normalize(defined, CAFE), "mod/b.yaml": normalize(used, FIELD)})
    line, typed = "play pré --plain --bare --content mod", "play café bête\nend\n"
    clean = cli(f"{line} --seed 1", typed=typed)
    assert "Gelé" in clean.out
    assert cli(normalize("NFD", f"{line} --seed 1"), typed=normalize("NFD", typed))[0] == 0
    for command in ("show café", "graph bête", "sim pré -n 1"):
        assert cli(normalize(used, f"{command} --bare --content mod")).status == 0
    battle = gcs.Battle(gcs.load("mod", bare=True), normalize(used, "pré"))
    battle.start()
    assert battle.try_play_card(battle.hand[0], battle.enemies[0])
    assert battle.forecast().hp_loss == 1


def first_hand(cli, options=""):
    played = cli(f"duel -testing --json {options}", typed="A\nB\n")
    assert played.status == 0, played.err
    players = json.loads(played.out.splitlines()[-1])["players"]
    return [player["hand"] for player in players], played.err


@pytest.mark.parametrize(("file", "deck"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_an_accent_in_a_deck_and_in_a_files_name(cli, file, deck):
    write({normalize(file, "Café.card"): TOAD, "a.deck": normalize(deck, "Café")})
    assert first_hand(cli, "-deck1 a.deck")[0][0] == ["Café"]


def test_a_collection_with_a_decomposed_id_keeps_its_cards(tmp_path):
    stored = {"gcs_collection": 1, "cards": {normalize("NFD", "café"): 2, "café": 1}}
    write({"c.json": json.dumps(stored)})
    assert Collection(tmp_path / "c.json").change({"café": 1}) == {"café": 4}


@pytest.mark.parametrize(
    ("names", "is_warned"),
    [
        (["cards.yaml.txt"], True),
        (["cards.YML.rtf", "a.yaml"], True),
        (["cards.ymal", "a.yaml"], True),
        (["cards.txt"], True),
        (["notes.txt", "a.yaml"], False),
        (["a.yaml.bak", "a.yaml"], False),
    ],
)
def test_a_misnamed_file_is_named_in_a_warning(cli, names, is_warned):
    write({f"mod/{name}": "cards:" for name in names})
    checked = cli("check mod --bare")
    assert (checked.status, f"{names[0]}:1:1: warning" in checked.out) == (0, is_warned)


@pytest.mark.parametrize(
    ("fields", "fix"),
    [
        ("cost: 0, do: [attack: 1.000]", "write 1000, or else 1"),
        ("cost: 0, do: [attack: 12.500 + turn]", "write 12500, or else 12.5"),
        ("cost: 0, values: {n: 1.234}, do: [attack: n]", "write 1234, or else 1.2340"),
        ("cost: 2.000", "write 2000, or else 2"),
        ("cost: 1.0, do: [attack: 0.125, attack: turn * 1.125, attack: 1.2340]", None),
        ("cost: 0, hooks: {attack_dealt: {multiply: 1.125}}", None),
    ],
)
def test_a_dot_that_may_mark_thousands_gets_a_warning(fields, fix):
    content = gcs.loads(f"cards: {{a: {{target: enemy, {fields}}}}}", bare=True)
    assert [one.fix for one in content.diagnostics] == [fix] * bool(fix)


@pytest.mark.parametrize("ending", [b"\r", b"\r\n"])
def test_a_script_on_standard_input_has_its_lines(spawn, ending):
    game = spawn("play yard --plain --bare --content yard.yaml --seed 1")
    out, _ = game.communicate(ending.join([b"play jab 1", b"end", b""]), timeout=60)
    assert b"turn 2" in out.lower()


@pytest.mark.parametrize("room", [0, 4000])
def test_new_leaves_nothing_on_a_full_disk(cli, room):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        failed = cli("new mods/mine")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (failed.status, "cannot write" in failed.err, Path("mods").exists()) == (1, True, False)
    assert cli("new mods/mine").status == 0


def test_a_faulty_card_file_does_not_stop_a_deck_that_can_do_without(cli):
    write({"Haste.card": "Haste\n1\nEnchantment: a: b", "Other.card": "name: Other\nkind: 3"})
    write({"Toad.card": TOAD, "a.deck": "Haste\nToad"})
    hands, warnings = first_hand(cli, "-deck1 a.deck")
    assert hands[0] == ["Haste", "Toad"]
    assert (warnings.count("warning: the game goes without"), "error" in warnings) == (2, False)


def test_deck_check_and_sim_pass_over_it_too(cli):
    write({"Haste.card": "[", "a.deck": "Haste\n" * 20})
    for command in ("deck check a.deck", "sim --deck1 a.deck -n 2 --bot random"):
        outcome = cli(command)
        assert (outcome.status, "Haste.card:1:1: warning" in outcome.err) == (0, True)


@pytest.mark.parametrize("name", ["Toad", "Pond"])
def test_a_faulty_card_file_stops_a_deck_that_needs_it(cli, name):
    write({"Toad.card": "cost: [", "Pond.card": "cost: 0\ndo: [create: Toad]", "a.deck": name})
    refused = cli("duel -testing -deck1 a.deck")
    assert (refused.status, "Toad.card:1:7: error" in refused.err) == (1, True)


def test_default_deck_in_the_working_folder_is_played(cli):
    write({"default.deck": "Banish", "a.deck": "Haste"})
    assert first_hand(cli) == (
        [["Banish"], ["Banish"]],
        "Both players play default.deck, from the working folder.\n",
    )
    hands, said = first_hand(cli, "-deck1 a.deck")
    assert (hands, said.startswith("Player 2 plays")) == ([["Haste"], ["Banish"]], True)
    assert first_hand(cli, "--rules standard")[1] == ""
