"""`gcs test` and `gcs check`."""

import json
from pathlib import Path

import pytest


def rewrite(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_passing_scenarios_close_on_the_count(cli):
    assert cli("test --bare yard.yaml") == (0, "1 passed, 0 failed\n", "")


def test_only_the_scenarios_in_the_paths_run(cli):
    assert cli("test yard.yaml").out == "1 passed, 0 failed\n"


def test_a_failure_shows_its_place_and_both_values(cli, yard):
    rewrite(yard, "enemy1.hp: 6", "enemy1.hp: 5")
    status, out, _ = cli("test --bare yard.yaml")
    assert status == 1
    assert out.splitlines() == [
        "FAILED a jab lands",
        "yard.yaml:15:18: enemy1.hp: expected 5, got 6",
        "0 passed, 1 failed",
    ]


def test_sound_content_has_no_faults(cli):
    assert cli("check --bare yard.yaml") == (0, "0 errors, 0 warnings\n", "")


@pytest.mark.parametrize("command", ["check", "test", "play --plain --content", "sim --content"])
def test_a_fault_starts_with_its_place_and_suggests_the_nearest(cli, yard, command):
    rewrite(yard, "[jackdaw]", "[jackdwa]")
    status, out, err = cli(f"{command} yard.yaml --bare")
    assert status == 1
    assert (out + err).startswith("yard.yaml:9:15: error: ")
    assert "did you mean 'jackdaw'" in out + err


def test_faults_as_json(cli, yard):
    rewrite(yard, "[jackdaw]", "[jackdwa]")
    status, out, _ = cli("check --bare --json yard.yaml")
    [fault] = json.loads(out)["diagnostics"]
    assert (status, fault["file"], fault["line"], fault["column"]) == (1, "yard.yaml", 9, 15)


@pytest.mark.parametrize("command", ["check", "test"])
def test_a_missing_path_is_a_fault(cli, command):
    status, out, err = cli(f"{command} --bare nowhere")
    assert status == 1
    assert (out + err).startswith("nowhere:1:1: error: ")


def test_a_new_mod_passes_in_an_awkward_folder(cli):
    folder = Path("mes mods", "clé [1] 案")
    assert cli("new", folder).status == 0
    assert cli("test --bare", folder) == (0, "1 passed, 0 failed\n", "")
