"""Plays the game with lines of standard input: for screen readers, pipes and scripts."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from rich.console import Console
from rich.text import Text

from gcs.api.internals import parse_line
from gcs.api.run import Run
from gcs.base.phases import INITIALIZE
from gcs.events import PhaseChanged
from gcs.journal import Record, Session
from gcs.model.commands import Refused
from gcs.plain import battle as plain_text
from gcs.plain import between_battles as plain_road
from gcs.plain.keyboard import Keyboard
from gcs.text.narration import narrate

HELP: Final = """\
play CARD [TARGET]   a card by id or place, at enemy1, enemy2, ally1, player, ritual1, ...
attack UNIT TARGET   with a minion, as in attack ally1 enemy2, or with an armed player
use UNIT [TARGET]    use a minion's ability
choose OPTION...     answer a choice; pick at a map, rest, shop or event, by number or by name;
                     or take a reward: card ID, energy, discount ID, skip
end                  end the turn
undo                 take back a command that revealed nothing
look, piles, deck    show the screen again, the battle's piles, or your deck
map, relics          show the act's map, or your HP, gold and relics
inspect              explain every status, and each coming hit
quit"""

_LOOKS: Final[dict[str, Callable[[Run], Iterable[Text]]]] = {
    "help": lambda run: [Text(HELP)],
    "?": lambda run: [Text(HELP)],
    "look": plain_text.situation,
    "piles": lambda run: plain_text.piles(run.battle),
    "deck": lambda run: plain_text.pile("Deck", run.deck),
    "map": plain_road.chart,
    "relics": plain_road.belongings,
    "inspect": lambda run: plain_text.inspection(run.battle),
}


class PlainGame:
    def __init__(self, session: Session, dev: bool = False) -> None:
        self.session = session
        self.dev = dev
        self._console = Console(soft_wrap=True, highlight=False)

    def play(self) -> None:
        """Returns at the end of the game, or of its input."""
        self.introduce()
        lines = input_lines()
        while not self.session.run.is_over and (line := next(lines, "quit")).lower() != "quit":
            self.obey(line)

    def introduce(self) -> None:
        run = self.session.run
        self.say([Text(f"{run.name}, seed {run.seed}. Type 'help' for the commands.", "dim")])
        if run.battle.phase_history and run.menu is None:
            self.say(plain_text.heading(run))
        self.say(plain_text.situation(run))

    def obey(self, line: str) -> None:
        if look := _LOOKS.get(line.lower()):
            self.say(look(self.session.run))
            return
        try:
            record = self._send(line)
        except Refused as refusal:
            self.say([Text(f"Refused ({refusal.code}): {refusal.reason}", "red")])
            return
        self.say(self._story(record))
        self.say(plain_text.situation(self.session.run))

    def say(self, lines: Iterable[Text]) -> None:
        for warning in self.session.take_warnings():
            print(f"gcs: {warning}", file=sys.stderr)
        for line in lines:
            self._console.print(line)

    def _send(self, line: str) -> Record:
        verb, _, rest = line.partition(" ")
        if line.lower() == "undo":
            return self.session.undo()
        if verb.lower() == "cheat" and self.dev:
            return self.session.cheat(rest)
        return self.session.send(parse_line(self.session.run, line))

    def _story(self, record: Record) -> Iterator[Text]:
        for event in record.events:
            if isinstance(event, PhaseChanged) and event.phase is INITIALIZE:
                yield from plain_text.heading(self.session.run)
            elif line := narrate(event):
                yield Text(line)


def input_lines() -> Iterator[str]:
    """Lines with something to do. Blank lines and comments are passed over."""
    keyboard = Keyboard()
    while (line := keyboard.read("> ")) is not None:
        if line and not line.startswith("#"):
            yield line
