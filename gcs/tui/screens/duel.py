"""A duel: whose hand is on show, the bots' pace, the timer and the result."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import MOST_TURNS, Controller, Update
from gcs.model.commands import Command
from gcs.tui.battle.animation import floating_label
from gcs.tui.canvas import Canvas
from gcs.tui.dialogs.entries import Pile
from gcs.tui.keys import bind
from gcs.tui.paint import bars
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.duel import paint_duel
from gcs.tui.paint.focus import FloatingLabel
from gcs.tui.paint.handover import paint_interval
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.playing import PlayingScreen
from gcs.tui.settings import SPEEDS

_MOVE_SECONDS: Final = 0.9
"""How long one move is shown for, at the normal speed."""
_INSTANT: Final = 0.01
_CLOCK_SECONDS: Final = 0.25
_HURRY_SECONDS: Final = 10
_SHOW_HAND: Final = KeyHint("space", "show my hand", "space")
"""Not Enter, which the last player may press once too often."""
_WHILE_HIDDEN: Final = ("tick_or_confirm", "log", "menu", "quit")
_LEAVE: Final = (KeyHint("b", "title", "b"), KeyHint("q", "quit", "q"))


class DuelScreen(PlayingScreen):
    tab = "Duel"
    no_undo = "Nothing to undo: a move is final if it showed, or could have met, something hidden."
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("a", "next_actor('attack')", "attack"),
        bind("u", "next_actor('use')", "use"),
        bind("b", "title"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._floating: tuple[FloatingLabel, ...] = ()
        self._is_thinking = self._shows_board = False
        self._at_keyboard: int | None = None
        """The seat that last asked to see its hand."""

    @property
    def _has_ended(self) -> bool:
        return self.seen.battle.is_over or self.controller.is_stalled

    @property
    def is_hidden(self) -> bool:
        """The board is hidden while the keyboard passes from one person to the other."""
        return not (self.controller.bots or self._has_ended) and self._at_keyboard != self.seen.seat

    @property
    def visible_seat(self) -> int | None:
        return None if self.is_hidden else self.seen.seat

    @property
    def _near_side(self) -> int:
        return 0 if len(self.controller.bots) == 2 else self.seen.seat

    def paint(self, canvas: Canvas) -> None:
        battle, left = self.seen.battle, self.controller.seconds_left
        heroes = [battle.seats[side].hero for side in (self._near_side, 1 - self._near_side)]
        acting = battle.seats[battle.seat_to_act].hero.name
        noun = canvas.game.words.word_for("hp")
        life = [Content("  ·  ".join(f"{hero.name} {hero.hp} {noun}" for hero in heroes))]
        if self.is_hidden:
            heading = f"Pass the keyboard to {acting}"
            paint_interval(canvas, "handover", heading, life, self.lines, [_SHOW_HAND])
        elif self._has_ended and not (self._shows_board or self._floating):
            buttons = self.key_hints()[:3]
            paint_interval(
                canvas, "duel_over", self._result(), life, self.lines, buttons, "victory"
            )
        else:
            focus = self.current_focus()._replace(floating=self._floating)
            paint_duel(canvas, battle, self._near_side, focus, self.lines)
        facts = [f"Turn {battle.turn}"] * bool(battle.turn)
        facts.append("Over" if self._has_ended else f"{acting[:18]} to act")
        if left is not None:
            facts.append(f"{ceil(left)}s left")
        bars.header(canvas, self.tab, battle.ruleset or self.run.name, *facts)
        if left is not None and left <= _HURRY_SECONDS:
            x = canvas.width - len(facts[-1]) - 2
            canvas.put(x, 0, f" {facts[-1]} ", "background on danger bold")

    def _result(self) -> str:
        battle = self.seen.battle
        if not battle.is_over:
            return f"Neither bot has won in {MOST_TURNS:,} turns"
        return "A tie" if battle.winner is None else f"{battle.seats[battle.winner].hero.name} wins"

    def actor_keys(self) -> Sequence[FooterItem]:
        return "a", "u"

    def footer(self) -> Sequence[FooterItem]:
        last = "o", "question_mark"
        if self.is_hidden:
            return _SHOW_HAND, "l", "m", *last
        if self._has_ended:
            other = KeyHint("enter", "the result" if self._shows_board else "the board", "enter")
            return other, *_LEAVE, "i", "p", "l", "m", *last
        first = () if self.controller.bot_is_due else (*self.command_keys(), "h")
        return *first, "i", "m", "p", "l", *last

    def piles(self) -> Sequence[Pile]:
        """The two graveyards come first, the near one before the far."""
        battle = self.seen.battle
        near, far = battle.seats[self._near_side], battle.seats[1 - self._near_side]
        piles = [
            Pile("Grave", near.graveyard, f"{near.hero.name}'s graveyard, oldest first."),
            Pile("Their grave", far.graveyard, f"{far.hero.name}'s graveyard, oldest first."),
            Pile("Deck", battle.own.draw_pile, "Sorted: the order is hidden."),
            Pile("Spent", near.discard_pile, f"{near.hero.name}'s discard pile, oldest first."),
            Pile("Their spent", far.discard_pile, f"{far.hero.name}'s discard pile, oldest first."),
        ]
        piles += (*self.zone_piles(near), *self.zone_piles(far, "Their "))
        exiled = near.exhaust_pile + far.exhaust_pile
        return (
            [*piles, Pile("Exile", exiled, "Gone for good, from both seats.")] if exiled else piles
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return True if action in _WHILE_HIDDEN or not self.is_hidden else None

    def action_next_actor(self, verb: str) -> None:
        self.controls.next_actor(verb)

    def action_tick_or_confirm(self) -> None:
        if self.is_hidden:
            self._at_keyboard = self.seen.seat
            self.ask()
        else:
            super().action_tick_or_confirm()

    def action_confirm(self) -> None:
        if self._has_ended:
            self._shows_board = not self._shows_board
        else:
            super().action_confirm()

    def action_put_down(self) -> None:
        if self._has_ended:
            self.action_confirm()
        super().action_put_down()

    def action_title(self) -> None:
        if self._has_ended:
            self.host.play(None)

    def catch_up(self, update: Update) -> None:
        super().catch_up(update)
        labels = (floating_label(event, self.host.game.words) for event, _ in update.events)
        self._floating = tuple(filter(None, labels)) if SPEEDS[self.host.settings.speed] else ()
        if self.is_hidden:
            # Time may run out under a dialog that shows the last player's cards.
            self.host.close_dialogs()
        self.ask()

    def ask(self) -> None:
        if not (self.is_hidden or self.controller.bot_is_due):
            super().ask()

    @property
    def _bot_is_due(self) -> bool:
        return self.controller.bot_is_due and not self._is_thinking

    @property
    def delay(self) -> float | None:
        if self._floating or self._bot_is_due:
            return _MOVE_SECONDS * SPEEDS[self.host.settings.speed] or _INSTANT
        return None if self.controller.seconds_left is None else _CLOCK_SECONDS

    def tick(self) -> None:
        self._floating = ()
        if self._bot_is_due:
            self._is_thinking = True
            self.host.in_background(self.controller.bot_task(), self._decided)
        elif not self._is_thinking and (update := self.controller.tick()):
            self.catch_up(update)

    def _decided(self, command: Command) -> None:
        self._is_thinking = False
        # A cheat or another game may have replaced this screen while the bot thought.
        if not self.is_left and (update := self.controller.tick(command)):
            self.catch_up(update)

    def skip(self) -> None:
        self.tick()
