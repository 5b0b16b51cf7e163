"""Plays a duel with lines of text."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.text import Text

from gcs.api.internals import state_of
from gcs.duel import orders
from gcs.duel.setup import TESTING
from gcs.duel.story import story
from gcs.duel.table import MOST_TURNS, Table
from gcs.journal import Record
from gcs.model.cheats import DiscardCard, DrawCard
from gcs.model.commands import Refused
from gcs.plain import duel_boxes
from gcs.plain.keyboard import Keyboard


class DuelGame:
    def __init__(self, table: Table, keyboard: Keyboard) -> None:
        run = table.session.run
        self.table = table
        self.has_quit = False
        self._keyboard = keyboard
        self._console = Console(highlight=False)
        self._testing = TESTING in run.content.encounters[run.id].definition.tags
        self._energy = run.content.encounters[run.id].energy_name

    @property
    def goes_on(self) -> bool:
        return not (self.has_quit or self.table.session.run.is_over or self.table.is_stalled)

    def open(self, script: Iterable[str]) -> None:
        """Show where the duel stands, and follow an init file's commands."""
        run = self.table.session.run
        self._say(Text(f"{run.name}, seed {run.seed}. Type 'help' for the commands.", "dim"))
        self._settle(None)
        for line in script:
            if self.goes_on:
                self._obey(line)

    def play(self) -> None:
        """Returns at a win, at `quit`, or at the end of input."""
        while self.goes_on:
            name, left = self.table.view.player.name, self.table.seconds_left
            line = self._keyboard.read(f"{name}{'' if left is None else f' ({left:.0f}s)'}> ", left)
            if line is None:
                return
            self._obey(line)
        if self.table.is_stalled:
            self._say(Text(f"Neither bot has won in {MOST_TURNS:,} turns."))

    def _obey(self, line: str) -> None:
        moment = self._moment()
        try:
            if line and not line.startswith("#") and not self._look(line):
                command = orders.parse_order(self.table.view, line, self._testing)
                if isinstance(command, DrawCard | DiscardCard):
                    self._tell(self.table.session.send(command))
                else:
                    self._tell(self.table.send(command))
        except Refused as refusal:
            self._say(Text(f"Refused: {refusal.reason}", "red"))
        self._settle(moment)

    def _look(self, line: str) -> bool:
        """Obey a command that changes nothing in the duel, if this is one."""
        view = self.table.view
        mine = view.seats[view.seat]
        match line.lower().split():
            case ["quit"]:
                self.has_quit = True
            case ["help"] | ["?"]:
                usage = orders.USAGE | (orders.TESTING_USAGE if self._testing else {})
                self._say(Text("\n".join(f"{form:<16}{does}" for form, does in usage.values())))
            case ["hand"]:
                self._say(duel_boxes.hand(mine))
            case ["board"]:
                self._say(duel_boxes.board(view, self._energy))
            case ["inspect", place]:
                self._say(duel_boxes.inspection(orders.own_unit(mine, place), True))
            case _:
                return False
        return True

    def _moment(self) -> object:
        battle = self.table.session.run.battle
        return battle.turn_number, battle.seat_to_act, state_of(battle).choice

    def _settle(self, since: object) -> None:
        """Let the bots and the clock act, and then show a new turn or choice."""
        while not self.has_quit and (record := self.table.tick()) is not None:
            self._tell(record)
        if not self.goes_on or self._moment() == since:
            return
        view = self.table.view
        if (choice := view.choice) is not None:
            span = f"{choice.least} to " if choice.least < choice.most else ""
            self._say(
                Text(f"{view.player.name}: {choice.prompt} (choose {span}{choice.most})", "bold")
            )
            self._say(duel_boxes.options(choice.options))
        else:
            self._say(Text(duel_boxes.standing(view.seats[view.seat], self._energy), "bold"))

    def _tell(self, record: Record) -> None:
        for line in story(self.table.session.run.battle, record):
            self._say(Text(line))

    def _say(self, what: RenderableType) -> None:
        for warning in self.table.session.take_warnings():
            print(f"gcs: {warning}", file=sys.stderr)
        self._console.print(what, soft_wrap=isinstance(what, Text))
