"""The game of `gcs new --game`, made by following the manual's page, and played in a browser."""

import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageFont
from web_player import SCREEN, apply

import gcs as api

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "shipping.md"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("newcomer")


@pytest.fixture(scope="module")
def address(folder, gcs, variables):
    """Follows the page's first section, word for word but for the port and `--plain`."""
    section = PAGE.read_text("utf-8").split("\n## ")[1]
    commands = []
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", section, re.S | re.M):
        if language == "yaml":
            (folder / block.split("\n")[0].removeprefix("# ")).write_text(block, "utf-8")
        for line in block.splitlines() * (language == "sh"):
            commands.append(words := shlex.split(line)[1:])
            if "--serve" not in words:
                done = gcs(*words, *["--plain"] * (words[0] == "play"), folder=folder)
                assert done.returncode == 0, done.stdout + done.stderr
    command = [sys.executable, "-m", "gcs", *commands[-1], "--port", "0"]
    with subprocess.Popen(command, cwd=folder, env=variables, stdout=-1, text=True) as server:
        try:
            yield next(line for line in server.stdout if "Play it at" in line).split()[-1]
        finally:
            # Not Ctrl+C, which every child of a background job ignores.
            server.terminate()
    assert server.returncode == 128 + signal.SIGTERM


@pytest.fixture
def run(folder, address):
    """The same run as `?seed=3`, in this Python."""
    return apply(api.Run(api.load(folder / "saltline", bare=True), "crossing", seed=3))


def test_a_newcomer_reaches_the_title_of_their_own_game(visit, address):
    player = visit(address)
    assert player.page.title() == "Saltline"
    assert "Cross the flats" in player.cover
    player.sees("Knows the way across")
    assert "Duel" not in player.screen
    assert "arvest" not in player.screen
    player.click("Card library")
    player.click("Others 1")
    player.sees("Flare")


def test_keys_mouse_a_reward_a_reload_the_monitor_and_the_journal(
    visit, address, run, gcs, tmp_path
):
    player = visit(f"{address}?seed=3")
    player.sees("Turn 1")
    assert player.page.url == address
    gaff, crab = [card for card in run.battle.hand if card.id == "gaff"][-1], run.battle.enemies[0]
    player.drag("Gaff", "Crab  ")
    run.apply(api.Play(gaff.uid, crab.uid))
    player.sees(f"{crab.hp}/{crab.max_hp}")
    player.click("End turn")
    player.type("y")
    run.apply(api.EndTurn())
    player.sees("Turn 2")
    player.follow(run, until=lambda: run.stage == "reward")
    player.sees("Take one thing")
    player.follow(run, until=lambda: run.stage == "battle")
    player.sees(f"Floor {run.floor} · Turn 1")

    player.page.reload()
    player.sees(f"Wader, floor {run.floor}")
    player.click("Continue")
    player.sees(f"{run.battle.player.hp}/44")
    player.type("m")
    player.sees("Game Card Monitor")

    journal = player.download(tmp_path)
    verified = gcs("replay", journal, "--verify")
    assert verified.returncode == 0, verified.stdout + verified.stderr
    header, *records = map(json.loads, journal.read_text("utf-8").splitlines())
    assert (header["game"], header["seed"]) == ("saltline", "3")
    assert len(records) == 1 + 2 + player.commands_given
    assert str(Path.home()) not in header["files"][0]
    assert "newcomer" not in json.dumps(header)


def test_a_tab_that_is_closed_as_soon_as_a_command_shows_has_saved_it(visit, address):
    player = visit(f"{address}?seed=3")
    player.sees("Turn 1")
    player.type("e", "y")
    player.sees("Turn 2")
    player.page.close()
    player = visit(address)
    player.sees("Wader, floor 1")
    player.type("enter")
    player.sees("Turn 2")


def test_a_second_tab_takes_the_game_over_and_the_first_cannot_write(visit, address, gcs, tmp_path):
    first = visit(f"{address}?seed=3")
    first.sees("Turn 1")
    second = visit(address)
    second.sees("Wader, floor 1")
    second.type("enter", "e", "y")
    second.sees("Turn 2")
    first.type("1", "enter", "e", "y")
    first.page.wait_for_selector("#again")
    assert "another tab" in first.cover
    first.page.click("#again")
    first.sees("Wader, floor 1")
    journal = first.download(tmp_path)
    assert len(journal.read_text("utf-8").splitlines()) == 3
    assert gcs("replay", journal, "--verify").returncode == 0


def test_the_screen_follows_the_size_of_the_window(visit, address):
    player = visit(f"{address}?seed=3")
    player.sees("Turn 1")
    assert len(player.screen.split("\n")) >= 38
    player.page.set_viewport_size({"width": 640, "height": 400})
    is_redrawn = f"() => terminal.rows < 30 && ({SCREEN})().split('\\n').at(-1).includes('help')"
    player.page.wait_for_function(is_redrawn)
    assert "Turn 1" in player.screen.split("\n")[0]
    assert "End turn" in player.screen


def test_a_seed_that_is_no_number_is_named(visit, address):
    visit(f"{address}?seed=<b>x").sees("The seed '<b>x' is not a whole number.")


@pytest.mark.parametrize(
    ("name", "answer", "message"),
    [
        ("game.bin", {"status": 404}, "game.bin could not be fetched (404)"),
        ("libraries.bin", {"body": "not an archive"}, "libraries.bin is damaged"),
        ("xterm.js", {"status": 404}, "one of its scripts could not be loaded"),
    ],
)
def test_a_file_that_the_host_lacks_gives_a_readable_message(
    visit, profile, address, name, answer, message
):
    profile.route(f"**/{name}*", lambda route: route.fulfill(**answer))
    player = visit(address)
    player.page.get_by_text(message).wait_for()
    assert "The game could not start" in player.cover


@pytest.mark.parametrize("name", ["font.ttf", "font-bold.ttf"])
def test_the_font_has_every_character_of_the_screens_and_the_bundled_game(folder, address, name):
    font = ImageFont.truetype(folder / "site" / "lib" / name, 24)
    places = ("gcs/tui", "gcs/text", "gcs/run", "monitor", "catalog", "encounters", "flowgraphs")
    files = [file for place in places for file in (ROOT / place).rglob("*.*")]
    used = set().union(*(one.read_text("utf-8") for one in files if one.suffix in (".py", ".yaml")))
    missing = bytes(font.getmask("\U0010fffd"))
    assert [one for one in used if one.isprintable() and bytes(font.getmask(one)) == missing] == []


def test_a_second_export_fetches_nothing_and_keeps_added_files(folder, address, gcs):
    (folder / "site" / "CNAME").write_text("mine")
    done = gcs("export", "web", "site", "--bare", "--content", "saltline", folder=folder)
    assert (done.returncode, "Fetching" in done.stdout) == (0, False)
    assert (folder / "site" / "CNAME").read_text() == "mine"
    licences = (folder / "site" / "licences.txt").read_text("utf-8")
    for name in ("Mozilla Public License", "xterm.js authors", "Bitstream", "Will McGugan"):
        assert name in licences
