"""A player at the real app, who sees only the screen."""

from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual import events
from textual.geometry import Size
from tui.typist import keys_for

import gcs
from gcs.controller import Controller
from gcs.journal import Session
from gcs.tui.app import GameApp
from gcs.tui.canvas_widget import CanvasWidget
from gcs.tui.settings import Settings

NAMES = {"?": "question_mark", "#": "number_sign"}
CONTENT = Path(__file__).with_name("content.yaml")


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def session(self):
        return self.app.playing.session

    @property
    def run(self):
        return self.session.run

    @property
    def battle(self):
        return self.run.battle

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.strips)

    def where(self, text):
        """The last place on the screen where `text` starts."""
        for y, row in reversed(list(enumerate(self.screen.splitlines()))):
            if text in row:
                return row.rindex(text), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.screen}")

    async def type(self, *keys):
        """Sends the keys in one burst, as a fast typist does."""
        for key in keys:
            self.app.simulate_key(NAMES.get(key, key))
        await self.settle()

    async def settle(self):
        """Waits until the keys are obeyed, and any dialog that they opened is drawn."""
        await self.pilot.pause(0)
        await self.pilot.pause(0)
        if self.app.screen is not self.app.stage or self.app._notifications:
            await self.pilot.pause()
            await self.pilot.pause()

    async def play(self, card_id):
        place = [card.id for card in self.battle.hand].index(card_id)
        await self.type(str((place + 1) % 10), "enter")

    async def give(self, command):
        """Types the command, and checks that it was the one that the game took."""
        count, before = len(self.session.records), self.run.stage
        await self.type(*keys_for(self.run, command))
        expected = [command]
        if (before, self.run.stage) == ("battle", "victory"):
            # The game itself skips the reward for a campaign's last fight.
            expected.append(gcs.TakeReward("skip"))
        assert [record.command for record in self.session.records[count:]] == expected

    async def follow(self, bot):
        """Plays to the end of the run by keyboard, and returns the stages that it met."""
        met = set()
        while not self.run.is_over:
            met.add(self.run.stage)
            view = self.run.view()
            in_battle = self.run.stage == "battle"
            await self.give(bot.in_battle(view.battle) if in_battle else bot.between_battles(view))
        return met

    async def wait_for(self, text):
        await self.wait_until(lambda: text in self.screen)

    async def wait_until(self, condition):
        for _ in range(1500):
            if condition():
                return
            await self.pilot.pause(0.02)
        raise AssertionError(f"waited in vain, at this screen:\n{self.screen}")

    async def click(self, text, button=1):
        await self.pilot.click(offset=self.where(text), button=button)
        await self.settle()

    async def drag(self, text, onto):
        start, end = self.where(text), self.where(onto)
        await self.pilot.mouse_down(offset=start)
        await self.pilot.hover(offset=end)
        await self.pilot.mouse_up(offset=end)
        await self.settle()

    async def resize(self, columns, rows):
        size = Size(columns, rows)
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))
        await self.wait_until(lambda: self.app.screen.size == size and self._is_drawn_at(size))
        await self.settle()

    def _is_drawn_at(self, size):
        canvases = self.app.screen.query(CanvasWidget)
        return self.app.screen is not self.app.stage or all(
            (one.canvas.width, one.canvas.height) == size for one in canvases
        )


@pytest.fixture(scope="session")
def tui_content():
    return gcs.load(CONTENT, bare=True)


@pytest.fixture(scope="session")
def bundled():
    return gcs.load()


@pytest.fixture
def game(tui_content):
    @asynccontextmanager
    async def start(name, size=(80, 24), speed="off", content=tui_content, seed=1, **options):
        """With no name it opens on the title screen, where Enter starts `first`."""
        run = name and gcs.Run(content, name, seed=seed, hero=options.pop("hero", None))
        settings = options.pop("settings", Settings(speed=speed, tips="off"))
        first = options.pop("first", "road")
        controller = run and Controller(Session(run))
        app = GameApp(controller, settings, lambda: (content, first), **options)
        async with app.run_test(size=size, notifications=True) as pilot:
            await pilot.pause(0)
            yield Player(pilot)
            if app.playing:
                app.playing.session.close()

    return start
