import random

import pytest
from rich.cells import cell_len
from textual import events
from tui.conftest import NAMES

from gcs.bots import BOTS

KEYS = [
    *"1234567890",
    *["enter"] * 9,
    *["escape"] * 6,
    *"eeuiffpdlst?xynzhvgcor#",
    *["left", "right", "up", "down", "tab", "shift+tab", "space", "pageup", "pagedown", "end"],
    "ctrl+p",
]
SIZES = [(80, 24), (81, 27), (100, 30), (110, 35), (140, 40), (200, 60), (30, 8), (1, 1)]
POINTER = [events.MouseMove, events.MouseDown, events.MouseUp, events.MouseScrollDown]


def point(app, rng, kinds):
    """Half the time at something that can be clicked."""
    x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
    if app.stage.surface.canvas.hotspots and rng.random() < 0.5:
        x, y = rng.choice(app.stage.surface.canvas.hotspots)[0].offset.clamp(*app.size)
    button = rng.choice((1, 1, 1, 3))
    for kind in kinds:
        app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))


async def rattle(player, rng):
    for _ in range(12):
        roll = rng.random()
        if roll < 0.7:
            key = "m" if roll < 0.01 else rng.choice(KEYS)
            player.app.post_message(events.Key(NAMES.get(key, key), None))
        else:
            point(player.app, rng, POINTER[:3] if roll < 0.85 else [rng.choice(POINTER)])
    await player.type()
    if rng.random() < 0.3:
        await player.resize(*rng.choice(SIZES))
    assert {cell_len(strip.text) for strip in player.strips} == {player.app.size.width}
    if player.app.size.width < 80:
        await player.resize(80, 24)


def arrive(player, stage):
    """Takes the run on until it is at that stage."""
    session = player.session
    while (run := session.run).stage != stage:
        if run.stage == "battle":
            session.cheat("win")
        else:
            session.send(run.legal_actions()[0 if run.stage == "event" else -1])
    player.app.show_stage()


@pytest.mark.parametrize(
    ("name", "stage"),
    [(None, "title"), ("swarm", "battle"), ("crowd", "battle"), ("escort", "battle")]
    + [("stops", stage) for stage in ("map", "rest", "shop", "event", "reward", "victory")],
)
@pytest.mark.long
async def test_keys_clicks_and_resizes_never_crash_or_stick(
    game, name, stage, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)  # the Monitor can save a scenario
    rng = random.Random(f"{name} {stage}")
    async with game(name, speed="fast") as player:
        app = player.app
        monkeypatch.setattr(app, "leave", lambda: None)
        if name:
            arrive(player, stage)
        for _ in range(6):
            await rattle(player, rng)

        # From wherever the monkey left it, escape reaches a screen that takes a command.
        await player.resize(80, 24)
        for _ in range(20):
            if app.screen is not app.stage:
                await player.pilot.press("escape")
        await player.type("escape")
        if app.playing is None or player.run.is_over:
            await player.type("b")
            await player.type("n")
        records = len(app.playing.session.records)
        if player.run.stage == "battle":
            await player.give(BOTS["random"]().in_battle(player.run.view().battle))
        else:
            app.show_stage()
            await player.give(player.run.legal_actions()[-1])
        assert len(app.playing.session.records) > records
