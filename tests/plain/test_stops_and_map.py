"""The stops between battles, played as lines of text."""

import json
import subprocess
import sys
from pathlib import Path

import gcs
from gcs.plain.between_battles import act_map

EVERY_STOP = Path(__file__).parents[1] / "run" / "every_stop.yaml"


def gcs_output(*arguments, typed=""):
    # Windows would write to the pipe in its code page, which has no lines to draw a map with.
    command = [sys.executable, "-X", "utf8", "-m", "gcs", *arguments]
    command += ["--bare", "--content", str(EVERY_STOP)]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_shop_shows_its_prices_and_what_was_bought():
    typed = "choose card hack\nchoose 1\nchoose 2\nrelics\nchoose leave\n"
    output = gcs_output("play", "market", "--plain", typed=typed)
    for line in (
        "  1. card hack, 9 gold: (cost 1) Deal 6 damage.",
        "Hack joins your deck.",
        "Refused (choice): Sold.",
        "20/40 HP, 182 gold. Relics (1)",
        " [shop]\n     │\n  1:shop\n     │\n  battle\n",
    ):
        assert line in output


def test_play_and_sim_take_a_hero():
    assert "hum (cost 0)" in gcs_output("play", "round", "--plain", "--hero", "singer")
    report = json.loads(gcs_output("sim", "round", "--hero", "singer", "-n", "3", "--json"))
    assert (report["hero"], report["errors"]) == ("singer", 0)


def test_the_drawn_map_has_an_end_for_each_road():
    content = gcs.load(EVERY_STOP, bare=True)
    for seed in range(40):
        run = gcs.Run(content, "round", seed)
        lines, stops = [line.plain for line in act_map(run.map)], run.map.stops
        for start in stops:
            for end in (stops[uid] for uid in start.exits):
                line = lines[2 * start.row + 1]
                here, there = 5 * start.lane + 5, 5 * end.lane + 5
                if here == there:
                    assert line[here] == "│"
                elif here < there:
                    assert (line[here + 1] in "╰┴", line[there - 1] in "╮┬") == (True, True)
                else:
                    assert (line[here - 1] in "╯┴", line[there + 1] in "╭┬") == (True, True)
