"""One new file in a copy of `gcs/steps` is a whole step: nothing else is edited."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from gcs.authoring.schema import content_schema
from gcs.steps import BUILT_IN

ROOT = Path(__file__).parents[2]

RECIPES = (ROOT / "docs" / "contributing.md").read_text("utf-8")
STEP = re.search(r"# gcs/steps/entrench.py\n(.*?)```", RECIPES, re.S)[1]

MOD = """
cards:
  trench:
    cost: 1
    values: {depth: 3}
    do: [{entrench: depth, bonus: 1, as: dug}, {gold: dug.amount}, {modify: this, add: {depth: 2}}]
  scrape: {cost: 0, do: [entrench: 0, draw: 1]}
encounters:
  ridge:
    player: {hp: 20, deck: [trench]}
    enemies: [{hp: 9, moves: {hide: [entrench: 4]}}, {hp: 9}]
scenarios:
  it runs and is forecast:
    encounter: ridge
    script:
      - expect: {enemy1.intent.kinds: [defend]}
      - play trench
      - expect: {player.armor: 7, gold: 7}
      - end
      - expect: {enemy1.armor: 4}
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs Python on the copy, and gives what it printed."""
    folder = tmp_path_factory.mktemp("copy")
    shutil.copytree(ROOT / "gcs", folder / "gcs")
    (folder / "gcs/steps/entrench.py").write_text(STEP, "utf-8")
    (folder / "mod.yaml").write_text(MOD, "utf-8")
    path = os.pathsep.join(map(str, (folder, ROOT / "scripts")))

    def run(*words, cwd=folder):
        env = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
        done = subprocess.run(
            [sys.executable, *words], cwd=cwd, env=env, capture_output=True, encoding="utf-8"
        )
        return done.stdout + done.stderr

    return run


def test_it_compiles_runs_and_shows_its_intent(python):
    assert python("-m", "gcs", "test", "--bare", "mod.yaml") == "1 passed, 0 failed\n"


def test_it_is_worded_and_so_are_its_result_and_its_value(python):
    table = python("-m", "gcs", "list", "cards", "--bare", "--content", "mod.yaml")
    listed = " ".join(table.split())
    assert "Raise 3 cover against each foe." in listed
    assert "Gain gold equal to the cover raised." in listed
    assert "raises 2 more cover this battle." in listed
    assert "(0) Draw a card." in listed


def test_its_synonym_and_its_use_in_an_event_are_explained(python, tmp_path):
    (tmp_path / "faulty.yaml").write_text(
        "cards: {a: {cost: 1, do: [dig_in: 1]}}\nevents: {e: {options: {go: [entrench: 1]}}}"
    )
    report = python("-m", "gcs", "check", "--bare", "faulty.yaml", cwd=tmp_path)
    assert "did you mean 'entrench'?" in report
    assert "'entrench' does nothing that outlasts an event" in report


def test_it_is_in_the_schema(python):
    mod = yaml.safe_load(MOD)
    assert Draft7Validator(json.loads(python("-m", "gcs", "schema", "--bare"))).is_valid(mod)
    assert not Draft7Validator(content_schema(BUILT_IN)).is_valid(mod)


def test_it_is_in_the_reference(python):
    reference = python("-c", "import write_docs; print(*write_docs.steps(), sep='\\n')")
    entry = reference.partition("### `entrench`\n")[2]
    assert entry.startswith("Gain armor for each living foe.")
    assert "| `bonus` | `0` | Armor on top of that. |" in entry
