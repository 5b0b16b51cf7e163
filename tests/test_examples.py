"""The plugin example is tested with the other plugins, in plugins/test_plugins.py."""

import re
import runpy
from pathlib import Path

import pytest

import gcs
from gcs.lab.scenarios import run_scenario

EXAMPLES = Path(__file__).parents[1] / "examples"


def output_of(name, capsys):
    runpy.run_path(str(EXAMPLES / name), run_name="__main__")
    return capsys.readouterr().out


def test_the_embedded_battle_costs_what_it_was_forecast_to(capsys):
    story = output_of("embedded_battle.py", capsys)
    forecast = sum(map(int, re.findall(r"will cost (\d+) HP", story)))
    assert forecast == sum(map(int, re.findall(r"Reaper loses (\d+) HP", story)))
    assert "Scarecrow loses" in story
    assert story.splitlines()[-1].startswith("BattleWon")


@pytest.mark.long
def test_the_careful_bot_loses_less_than_the_random_one(capsys):
    random, careful = map(float, re.findall(r": ([\d.]+) HP", output_of("careful_bot.py", capsys)))
    assert careful < random


@pytest.mark.parametrize("name", ["tideline", "belfry", "knucklebones"])
def test_an_example_game_has_no_warning_and_passes_its_scenarios(name):
    content = gcs.load(EXAMPLES / name, bare=True)
    assert content.diagnostics == ()
    scenarios = content.scenarios.values()
    assert len(scenarios) >= 3
    assert [str(failure) for one in scenarios for failure in run_scenario(content, one)] == []
