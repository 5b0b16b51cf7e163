import random

import pytest
from rich.cells import cell_len
from textual import events

KEYS = [
    *"1234567890" * 2,
    *["enter"] * 14,
    *["escape"] * 5,
    *"eeuipdlst?xynz",
    *["left", "right", "up", "down", "tab", "shift+tab", "space", "pageup", "pagedown", "end"],
]
SIZES = [(80, 24), (81, 27), (100, 30), (110, 35), (140, 40), (200, 60), (30, 8), (1, 1)]
POINTER = [events.MouseMove, events.MouseDown, events.MouseUp, events.MouseScrollDown]


def point(app, dice, kinds):
    x, y = dice.randrange(app.size.width), dice.randrange(1, max(2, app.size.height - 1))
    button = dice.choice((1, 1, 1, 3))
    for kind in kinds:
        app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))


@pytest.mark.parametrize("seed", range(3))
async def test_keys_clicks_and_resizes_never_crash_or_stick(game, seed):
    dice = random.Random(seed)
    async with game("long", speed="fast", seed=seed) as player:
        for _ in range(30):
            for _ in range(20):
                roll = dice.random()
                if roll < 0.7:
                    key = dice.choice(KEYS)
                    player.app.post_message(events.Key(key, key if len(key) == 1 else None))
                elif roll < 0.85:
                    point(player.app, dice, POINTER[:3])
                else:
                    point(player.app, dice, [dice.choice(POINTER)])
            await player.type()
            if dice.random() < 0.3:
                await player.resize(*dice.choice(SIZES))
            assert {cell_len(strip.text) for strip in player.strips} == {player.app.size.width}
            if player.app.size.width < 80:
                await player.resize(80, 24)

        assert len(player.app.session.records) > 10
        # From wherever the monkey left it, the keyboard alone reaches the end of the run.
        await player.type(*["escape"] * 30)
        for _ in range(300):
            if player.run.stage == "reward":
                await player.type("x", "y")
            elif player.run.stage != "battle":
                break
            elif player.battle.choice:
                await player.type("escape", "1", "2", "enter")
            else:
                await player.type("e", "y", "escape")
        assert player.run.stage in ("victory", "defeat")
