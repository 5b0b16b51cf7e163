"""The Monitor as a widget: the browser, with its questions, search, fork, save and cheats."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, Final, TypeVar

from textual import work
from textual.binding import Binding, BindingType

from gcs.base.folders import write_new_files
from gcs.journal import CHEATS, Journal, JournalError, scenario_text
from gcs.journal.redaction import RedactedJournal, has_secrets
from gcs_monitor.browser import JournalBrowser
from gcs_monitor.dialogs import DetailsDialog, InputDialog, PickerDialog
from gcs_monitor.questions import matches, questions
from gcs_monitor.styled_text import HIGHLIGHT, line
from gcs_monitor.tab_page import Location

T = TypeVar("T")

_KEYS: Final = (
    ("w", "Why? The questions that this moment raises, with answers"),
    ("1 2 3 4", "Phase, Events, Enemies, State"),
    ("tab", "The next filter, enemy or part of the state"),
    ("← →", "One command back or on. Every tab follows."),
    ("[ ]", "One turn back or on"),
    ("home end", "The first command; the latest, and keep following"),
    ("↑ ↓ space", "Choose a row; fold it"),
    ("enter", "Open it: a move into its graph, a round into its events"),
    ("d", "All of its details"),
    ("backspace", "Back to where you jumped from"),
    ("/ n N", "Search every command's events; an earlier match; a later one"),
    ("f", "Play on from here, in a fork"),
    ("s", "Save the battle so far as a scenario"),
    ("c", "Cheat, in a game started with --dev"),
)


class Monitor(JournalBrowser):
    """Shows a journal, and follows it as it grows.

    `fork` is given the index of the record to play on from, and `cheat` a line such as
    `hp player 5`. `scenario` replaces `scenario_text`, for a journal that needs plugins.
    Each may raise `JournalError`, whose message is shown. Outside `dev`, a live duel shows the
    hand, the deck and the traps of `seat` alone.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "why", "why?"),
        Binding("slash", "search", "find"),
        Binding("n", "find(-1)", show=False),
        Binding("N", "find(1)", show=False),
        Binding("f", "fork", "fork"),
        Binding("s", "save", "save"),
        Binding("c", "cheat", "cheat"),
        Binding("question_mark", "help", "help"),
    ]

    def __init__(
        self,
        journal: Journal,
        *,
        dev: bool = False,
        fork: Callable[[int], object] | None = None,
        cheat: Callable[[str], object] | None = None,
        scenario: Callable[[int], str] | None = None,
        seat: int | None = None,
    ) -> None:
        super().__init__(
            journal if dev or not has_secrets(journal) else RedactedJournal(journal, seat), dev
        )
        self._fork, self._cheat = fork, cheat if dev else None
        self._scenario = scenario or partial(scenario_text, journal)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("fork", "save") and not self.dev and has_secrets(self.journal):
            return False  # A fork or a scenario would reveal the hidden cards.
        return {"fork": self._fork, "cheat": self._cheat}.get(action, True) is not None

    def action_help(self) -> None:
        keys = (line((f"{key:<11}", HIGHLIGHT), text) for key, text in _KEYS)
        self.app.push_screen(DetailsDialog("Game Card Monitor", keys))

    def action_why(self) -> None:
        def answer(question: str | None) -> None:
            if question:
                self.go(answers[question])

        with self.showing_read_errors():
            answers = questions(self.selected)
            self.app.push_screen(PickerDialog("Why?", [*answers]), answer)

    def action_search(self) -> None:
        def search(words: str | None) -> None:
            if words is not None:
                self.search_text = words
                self.show()
                self.action_find(-1)

        hint = ["Words or a FILE:LINE, in any command. Then n is earlier, N later."]
        self.app.push_screen(InputDialog("Find", hint, lambda _: None, self.search_text), search)

    def action_find(self, direction: int) -> None:
        if self.search_text:
            self._find(direction)

    @work(group="find", exclusive=True)
    async def _find(self, direction: int) -> None:
        """Search the journal once, wrapping around. It yields between records, so keys work."""
        start, total, row = self.index, len(self.journal.records), self.cursor.row
        for distance in range(total + 1):
            found: list[Location] = []
            with suppress(JournalError):
                found = matches(
                    self.journal, (start + direction * distance) % total, self.search_text
                )[::direction]
            keys = [place.key for place in found]
            if not distance and row and row.key in keys:
                found = found[keys.index(row.key) + 1 :]
            if found:
                self.go(found[0])
                return
            await asyncio.sleep(0)
        self.show_message(f"No event mentions '{self.search_text}'.")

    def action_fork(self) -> None:
        index = self.index

        def fork(confirmed: str | None) -> None:
            if confirmed and self._fork and (problem := _attempt(self._fork, index)):
                self.show_message(problem, is_error=True)

        entry = f"Play on from command {index}. This journal stays as it is."
        self.app.push_screen(PickerDialog("Fork", [entry]), fork)

    def action_save(self) -> None:
        index = self.index

        def write(name: str) -> None:
            text, path = self._scenario(index), Path(os.path.expanduser(name))
            write_new_files({path: text})
            self.show_message(f"Saved {name}. Its first line says how to run it.")

        hint = [f"The battle up to command {index}, as a file that gcs test runs."]
        name = f"{Path(self.journal.header.id).name}_{index}.yaml"
        self.app.push_screen(InputDialog("Save a scenario", hint, partial(_attempt, write), name))

    def action_cheat(self) -> None:
        def cheated(sent: str | None) -> None:
            if sent:
                self.catch_up()
                self.go(Location(self.tab, len(self.journal.records) - 1, view=self.page.view))

        if self._cheat:
            units = self.journal.records[-1].snapshot.units
            living = ", ".join(f"{unit.word} ({unit.name})" for unit in units if not unit.fate)
            hint = [
                *CHEATS,
                "",
                f"UNIT is {living}.",
                "It acts on the live game, and marks the run.",
            ]
            self.app.push_screen(
                InputDialog("Cheat", hint, partial(_attempt, self._cheat)), cheated
            )


def _attempt(callback: Callable[[T], object], argument: T) -> str | None:
    """Run the callback. Returns an error message, or None if it succeeded."""
    try:
        callback(argument)
    except FileExistsError as error:
        return f"{error.filename} is already there: choose another name."
    except OSError as error:
        return f"Cannot write {error.filename or 'the file'}: {error.strerror}."
    except JournalError as error:
        return str(error)
    return None
