import json
from pathlib import Path

from gcs.content.library import SECTIONS

MOD = ("--content", "mod", "--bare")


def test_a_new_mod_is_clean_plays_and_passes_its_scenario(cli):
    assert cli("new", "mod")[0] == 0
    assert cli("check", "mod") == cli("check", "mod", "--bare") == (0, "0 errors, 0 warnings\n")
    assert cli("test", "mod") == (0, "1 passed, 0 failed\n")
    status, output = cli("play", "--content", "mod", "--plain")
    assert status == 0
    assert "Cellar Moth" in output
    for file in Path("mod").glob("*.yaml"):
        schema = file.read_text().split("\n")[0].removeprefix("# yaml-language-server: $schema=")
        assert json.loads(Path("mod", schema).read_text()) == json.loads(cli("schema")[1])


def test_new_never_overwrites(cli):
    Path("mod").mkdir()
    Path("mod/scenarios.yaml").write_text("mine")
    status, output = cli("new", "mod")
    assert status == 1
    assert "scenarios.yaml already exists" in output
    assert [file.read_text() for file in Path("mod").iterdir()] == ["mine"]
    assert cli("new", "mod/scenarios.yaml")[0] == cli("new", "mod/scenarios.yaml/in")[0] == 1


def test_check_as_json(cli):
    Path("a.yaml").write_text("cards:\n  jab: {cost: 1, do: [drew: 1]}\n  poke: {}\n")
    status, output = cli("check", "a.yaml", "--json", "--bare")
    report = json.loads(output)
    assert (status, report["errors"], report["warnings"]) == (1, 1, 1)
    assert report["diagnostics"][0] == {
        "file": "a.yaml",
        "line": 2,
        "column": 23,
        "severity": "error",
        "message": "unknown step 'drew'",
        "fix": "did you mean 'draw'?",
        "source_line": "  jab: {cost: 1, do: [drew: 1]}",
    }


def test_list(cli):
    cli("new", "mod")
    ids = json.loads(cli("list", "--json", *MOD)[1])
    assert list(ids) == list(SECTIONS)
    assert ids["cards"] == ["lantern_swing", "raise_shutter", "spill_oil"]
    assert json.loads(cli("list", "status", "--json", *MOD)[1]) == {"statuses": ["oiled"]}
    assert "raise_shutter  (1) Gain 5 armor." in cli("list", "cards", *MOD)[1]
    status, output = cli("list", "crads")
    assert status == 2
    assert "did you mean 'cards'?" in output


def test_all_of_the_bundled_content_can_be_listed(cli):
    status, output = cli("list")
    assert status == 0
    for ids in json.loads(cli("list", "--json")[1]).values():
        assert all(f"  {id}" in output for id in ids)


def test_show(cli):
    cli("new", "mod")
    output = cli("show", "lantern_swing+", *MOD)[1]
    assert "Deal 9 damage." in output
    assert "mod.yaml:5:3" in output
    output = cli("show", "cellar_moth", *MOD)[1]
    assert "in units" in output
    assert "in flowgraphs" in output
    assert cli("show", "oilde", *MOD) == (1, "gcs: unknown id 'oilde': did you mean 'oiled'?\n")


def test_text_is_shown_as_text(cli):
    Path("mod").write_text('cards: {a: {cost: 1, name: "[/bold]\\e[31m", text: "[red]x"}}')
    assert cli("show", "a", *MOD)[1].startswith("[/bold] (a, in cards)\n  (1) [red]x\n")
