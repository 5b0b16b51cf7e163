"""The plugin example is tested with the other plugins, in plugins/test_plugins.py."""

import re
import runpy
from pathlib import Path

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


def test_the_careful_bot_loses_less_than_the_random_one(capsys):
    random, careful = map(float, re.findall(r": ([\d.]+) HP", output_of("careful_bot.py", capsys)))
    assert careful < random
