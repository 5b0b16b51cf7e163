import asyncio
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.authoring.reloading import Reloader
from gcs.authoring.watching import Watcher
from gcs.controller import Controller
from gcs.journal import Session
from gcs.tui.settings import Settings
from gcs.tui.watched import WatchedGameApp

MOD = """
cards:
  jab: {cost: 1, target: enemy, do: [attack: 6]}
encounters:
  ring: {player: {hp: 30, deck: {jab: 9}}, enemies: [hp: 70]}
scenarios:
  a jab: {encounter: ring, script: [play jab enemy1, expect: {enemy1.hp: 64}]}
"""


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "mod.yaml").write_text(MOD)
    return tmp_path / "mod.yaml"


def after_two_jabs(mod):
    session = Session(gcs.Run(gcs.load(mod, bare=True), "ring", seed=5))
    for _ in range(3):
        session.send(parse_line(session.run, "play jab enemy1"))
    session.undo()
    return session, Reloader(lambda: gcs.load(mod, bare=True))


def test_commands_replay_as_far_as_they_are_legal_and_come_back_with_the_next_save(mod):
    session, reloader = after_two_jabs(mod)
    mod.write_text(MOD.replace("cost: 1", "cost: 2"))
    session, headline, _ = reloader.reload(session)
    assert "1 of 2 commands. 'play jab enemy1' is now refused" in headline
    assert (session.run.seed, session.run.battle.enemies[0].hp) == (5, 64)
    mod.write_text(MOD.replace("attack: 6", "attack: 10"))
    session = reloader.reload(session).session
    assert session.run.battle.enemies[0].hp == 50
    session.cheat("hp enemy1 7")
    assert reloader.reload(session).session.run.battle.enemies[0].hp == 7


def test_a_save_without_the_encounter_keeps_the_battle(mod):
    session, reloader = after_two_jabs(mod)
    mod.write_text(MOD.replace("ring", "rink"))
    replayed, _, details = reloader.reload(session)
    assert replayed is None
    assert "did you mean 'rink'?" in details


async def test_the_game_reloads_and_shows_faults(mod):
    session, reloader = after_two_jabs(mod)

    async def saved(text, until):
        mod.write_text(text)
        async with asyncio.timeout(30):
            while until not in screen():
                await asyncio.sleep(0.05)

    def screen():
        return "\n".join(strip.text for strip in app.screen._compositor.render_strips())

    with Watcher([mod], bare=True) as watcher:
        app = WatchedGameApp(watcher, reloader, Controller(session), Settings(speed="off"))
        async with app.run_test(size=(80, 24), notifications=True):
            await saved(MOD.replace("attack", "atack"), "did you mean 'attack'?")
            assert app.playing.session is session
            await saved(MOD.replace("attack: 6", "attack: 10"), "replayed 2 commands")
            assert "50/70" in screen()
            assert "atack" not in screen()


@contextmanager
def running(*words):
    command = [sys.executable, "-u", "-m", "gcs", *map(str, words), "--bare", "--watch"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as gcs:
        patience = Timer(60, gcs.kill)
        patience.start()
        try:
            yield gcs, lambda words: any(words in line for line in gcs.stdout)
        finally:
            patience.cancel()
            gcs.kill()


def test_plain_play_reloads(mod):
    with running("play", "ring", "--plain", "--content", mod) as (game, prints):
        print("play jab enemy1", file=game.stdin, flush=True)
        assert prints("64/70")
        mod.write_text(MOD.replace("attack", "atack"))
        assert prints("unknown step 'atack'")
        print("play jab enemy1", file=game.stdin, flush=True)
        assert prints("58/70")
        mod.write_text(MOD.replace("attack: 6", "attack: 10"))
        assert prints("50/70")
        game.stdin.close()
        assert game.wait() == 0


def test_scenarios_run_again(mod):
    with running("test", mod.parent) as (_, prints):
        assert prints("1 passed, 0 failed")
        (mod.parent / "new.yaml").write_text("crads: {}")
        assert prints("unknown section")
        (mod.parent / "new.yaml").unlink()
        mod.write_text(MOD.replace("attack: 6", "attack: 10"))
        assert prints("0 passed, 1 failed")
