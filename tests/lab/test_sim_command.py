import csv
import io
import json

import pytest

from gcs.journal import Session


def test_json_is_one_object_with_the_promised_fields(sim):
    status, out, err = sim("cave", "--bot", "random", "-n", 20, "--seed", 1, "--jobs", 2, "--json")
    report = json.loads(out)
    assert (status, err, report["battles"]) == (0, "", 20)
    for field in ("win_rate", "mean_turns", "mean_hp_lost", "battles_per_s", "actions_per_s"):
        assert report[field] > 0


def test_the_default_is_the_campaign_with_a_full_report(sim):
    status, out, _ = sim("--bot", "random", "-n", 30)
    assert status == 0
    for part in ("Trek: 30 runs", "95% interval", "█", "Where runs end", "Ogre: Club", "Worst"):
        assert part in out


def test_compare_and_sweep_are_drawn(sim, tmp_path):
    layer = tmp_path / "layer.yaml"
    layer.write_text("cards: {jab: {cost: 1, target: enemy, do: [attack: 9]}}")
    _, out, _ = sim("clockwork", "-n", 3, "--compare", layer)
    assert "HP lost 10.00 5.00 -5.00 -5.00 to -5.00 changed" in " ".join(out.split())
    _, out, _ = sim("clockwork", "-n", 3, "--sweep", "cards.jab.do.0.attack=6,9")
    assert "3.00 ± 0.00" in out
    assert out.count("●") == 4


def test_names_stay_text_in_the_terminal_and_in_a_spreadsheet(sim, tmp_path):
    layer, sheet = tmp_path / "layer.yaml", tmp_path / "out.csv"
    layer.write_text("cards: {jab: {name: '=1+[/b]', cost: 1, target: enemy, do: [attack: 6]}}")
    _, out, _ = sim("clockwork", "-n", 2, "--content", layer, "--csv", sheet)
    assert "=1+[/b]" in out
    rows = list(csv.reader(io.StringIO(sheet.read_text("utf-8"))))
    assert ["", "damage_dealt", "'=1+[/b]", "", "hp", "36", "", ""] in rows
    assert ["", "summary", "", "", "mean_turns", "3.0", "3.0", "3.0"] in rows
    assert not any(cell.startswith("=") for row in rows for cell in row)


def test_the_worst_game_can_be_kept_as_a_journal(sim, tmp_path):
    path = tmp_path / "worst.jsonl"
    _, out, _ = sim("cave", "--bot", "random", "-n", 20, "--json", "--journal", path)
    worst = json.loads(out)["worst"][0]
    with Session.resume(path) as session:
        assert (session.run.seed, 60 - session.run.hp) == (worst["seed"], worst["hp_lost"])
    status, _, err = sim("cave", "--journal", path)
    assert (status, "already exists" in err) == (1, True)


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("cavv", 1, "did you mean 'cave'"),
        ("cave --bot clever", 2, "clever"),
        ("cave -n 0", 2, "-n"),
        ("cave --sweep units.ogre.hp", 2, "FROM..TO:STEP"),
        ("cave --sweep units.ogre.hp=9..1", 2, "low to high"),
        ("cave --sweep units.ogre.hp=1..9:0", 2, "above 0"),
        ("cave --sweep units.ogre.hp=1..999999999", 2, "at most 100"),
        ("cave --sweep units.ogr.hp=1..2", 1, "did you mean 'ogre'"),
        ("cave --sweep units.ogre.hpp=1..2", 1, "hpp"),
        ("cave --sweep units.ogre.hp=0..2", 1, "lab_content.yaml:"),
        ("cave --sweep cards.jab.do.4.attack=1,2", 1, "a list of 1"),
        ("cave --sweep encounters.cave.player.hp=1,2", 1, "where it is defined"),
        ("cave --sweep units.ogre.hp=1,2 --compare x", 2, "together"),
        ("cave --csv no/such/folder.csv", 1, "there is no folder"),
    ],
)
def test_bad_input_is_explained(sim, words, status, message):
    code, out, err = sim(*words.split())
    assert (code, out) == (status, "")
    assert message in err


@pytest.mark.parametrize(
    ("seconds", "is_compiled", "is_told"), [(0, False, True), (0, True, False), (1e6, False, False)]
)
def test_only_a_long_interpreted_batch_mentions_the_compiled_build(
    sim, monkeypatch, seconds, is_compiled, is_told
):
    monkeypatch.setattr("gcs.cli.lab_options.LONG_SECONDS", seconds - 1)
    monkeypatch.setattr("gcs.cli.lab_options.is_compiled", lambda: is_compiled)
    _, out, err = sim("cave", "--bot", "random", "-n", 2, "--json")
    assert json.loads(out)["games"] == 2
    assert ("dev.py sim" in err) == is_told
