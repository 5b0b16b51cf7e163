"""The one loop that plays a run or a duel with lines of standard input."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
from rich.text import Span, Text

from gcs.base.phases import INITIALIZE
from gcs.controller import MOST_TURNS, Controller, Update
from gcs.events import PhaseChanged
from gcs.model.commands import Attack, Play, Refused, Use, UseItem
from gcs.observation.values import Observation
from gcs.plain import battle, profile
from gcs.plain.keyboard import Keyboard
from gcs.plain.style import TextStyle
from gcs.text.glossary import glossary


class PlainGame:
    def __init__(
        self, controller: Controller, style: TextStyle, keyboard: Keyboard | None = None
    ) -> None:
        self.controller = controller
        self.style = style
        self.has_quit = False
        self._keyboard = keyboard or Keyboard()
        self._console = Console(highlight=False)

    @property
    def goes_on(self) -> bool:
        controller = self.controller
        return not (self.has_quit or controller.session.run.is_over or controller.is_stalled)

    def open(self, script: Iterable[str] = ()) -> None:
        """Show where the game stands, and follow these lines before any are typed."""
        header, seen = self.controller.session.header, self.controller.observe()
        self.say([Text(f"{header.name}, seed {header.seed}. Type 'help' for the commands.", "dim")])
        if seen.battle.is_started and not (seen.run and seen.run.menu):
            self.say(self.style.heading(seen))
        self._let_others_act()
        self.show_situation()
        for line in script:
            if self.goes_on:
                self.obey(line)

    def play(self) -> None:
        """Returns at the end of the game, at `quit`, or at the end of input."""
        while self.goes_on and (line := self.read_line()) is not None:
            self.obey(line)
        if (seen := self.controller.observe()).is_over and not seen.battle.is_duel:
            self.say(profile.summary(self.controller))
        if self.controller.is_stalled:
            self.say([Text(f"Neither bot has won in {MOST_TURNS:,} turns.")])

    def read_line(self) -> str | None:
        """`None` at the end of input, and an empty line if the seat's time runs out first."""
        return self._keyboard.read(self.style.prompt(self.controller), self.controller.seconds_left)

    def obey(self, line: str) -> None:
        before = self.controller.observe()
        try:
            if line and not line.startswith("#"):
                self.say(self._answer(line))
        except Refused as refused:
            self.say([Text(self.style.refusal(refused), "red")])
        self._let_others_act()
        self.show_situation(before)

    def show_situation(self, before: Observation | None = None) -> None:
        if not (self.has_quit or self.controller.is_stalled):
            self.say(self.style.situation(self.controller.observe(), before))

    def say(self, lines: Iterable[RenderableType]) -> None:
        for warning in self.controller.session.take_warnings():
            print(f"gcs: {warning}", file=sys.stderr)
        for line in map(self._reworded, lines):
            self._console.print(line, soft_wrap=isinstance(line, Text))

    def _reworded(self, line: RenderableType) -> RenderableType:
        if not (isinstance(line, Text) and (words := self.controller.content.game.words).own):
            return line
        plain, spans = words.with_spans(line.plain, line.spans)
        return Text(plain, line.style, spans=[Span(*one) for one in spans])

    def _answer(self, line: str) -> Iterable[RenderableType]:
        controller, words = self.controller, line.lower().split()
        match words:
            case ["quit"]:
                self.has_quit = True
                return ()
            case ["undo"]:
                return self._narration(controller.undo())
            case ["records" | "compendium" as page] if not controller.observe().battle.is_duel:
                return profile.page(page, controller)
            case ["hint"]:
                return battle.hint(controller.hint_task()())
            case ["glossary", *rest]:
                known = glossary(controller.content, controller.observe().battle.energy_name)
                return battle.meanings(known, " ".join(rest))
            case ["preview", *rest]:
                return self._preview(line.split(None, 1)[1] if rest else "")
        if (shown := self.style.look(controller.observe(), words)) is not None:
            return shown
        return self._narration(controller.send(self.style.parse(controller, line)))

    def _preview(self, line: str) -> Iterable[Text]:
        controller = self.controller
        command = self.style.parse(controller, line) if line else None
        if not isinstance(command, Play | Attack | Use | UseItem):
            raise Refused("syntax", "Write preview before a play, an attack, a use or an item.")
        if (preview := controller.preview(command)) is None:
            raise Refused.of(controller.check(command))
        return battle.preview(controller.observe().battle, preview, controller.content.hidden)

    def _let_others_act(self) -> None:
        """Bots, and the timer."""
        while not self.has_quit and (update := self.controller.tick()) is not None:
            self.say(self._narration(update))

    def _narration(self, update: Update) -> Iterator[RenderableType]:
        if update.remark:
            yield Text(update.remark)
        for event, line in update.events:
            if isinstance(event, PhaseChanged) and event.phase is INITIALIZE:
                yield from self.style.heading(self.controller.observe())
            elif line:
                yield Text(line)
