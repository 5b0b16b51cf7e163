"""An author at the real Monitor, who sees only the screen."""

from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual import events

import gcs
from gcs.api.internals import parse_line
from gcs.journal import Session
from gcs_monitor import MonitorApp

CONTENT = Path(__file__).with_name("content.yaml")


class Author:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    def row(self, text):
        """The last line of the screen that holds `text`."""
        rows = [row for row in self.screen.splitlines() if text in row]
        assert rows, f"{text!r} is not on the screen:\n{self.screen}"
        return rows[-1]

    @property
    def told(self):
        return [note.message for note in self.app._notifications]

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
            await self.settle()

    async def settle(self):
        for _ in range(2):
            await self.pilot.pause(0)
        await self.app.workers.wait_for_complete()
        await self.pilot.pause(0)

    async def answer(self, text):
        """Replaces what a prompt holds, and submits it."""
        self.app.screen.query_one("Input").value = text
        await self.press("enter")

    async def ask(self, question):
        await self.press("w")
        before = self.row(question).split(question)[0]
        await self.press(before.strip()[-1])

    async def click(self, text):
        row = self.row(text)
        await self.pilot.click(offset=(row.index(text), self.screen.splitlines().index(row)))
        await self.settle()


@pytest.fixture(scope="session")
def monitor_content():
    return gcs.load(CONTENT, bare=True)


@pytest.fixture(scope="session")
def written():
    """Where a piece of the test content stands, as the Monitor shows it."""

    def place(text):
        lines = CONTENT.read_text(encoding="utf-8").splitlines()
        return f"content.yaml:{next(at for at, line in enumerate(lines, 1) if text in line)}"

    return place


@pytest.fixture
def played(monitor_content):
    def play(encounter, *lines, path=None):
        run = gcs.Run(monitor_content, encounter, seed=1)
        session = Session.journalled(run, path) if path else Session(run)
        for line in lines:
            session.send(parse_line(session.run, line))
        return session

    return play


@pytest.fixture
def watching():
    @asynccontextmanager
    async def watch(subject, size=(80, 24), **options):
        app = subject if hasattr(subject, "run_test") else MonitorApp(subject, **options)
        async with app.run_test(size=size) as pilot:
            author = Author(pilot)
            await author.settle()
            yield author

    return watch
