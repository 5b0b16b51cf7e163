"""What a battle and a duel share: the keys, the mouse, undo, hints and looking things up."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import events
from textual.binding import BindingType

from gcs.controller import Controller, Update
from gcs.model.commands import END_TURN, Choose, Command, Refused
from gcs.observation.values import ObservedSeat
from gcs.tui import dialogs
from gcs.tui.battle.controls import ITEM, Controls
from gcs.tui.battle.hint_line import HintLine
from gcs.tui.battle.topics import battle_topics
from gcs.tui.canvas import Hotspot
from gcs.tui.dialogs.entries import Pile
from gcs.tui.keys import bind, bind_digits
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.cards import held_cards
from gcs.tui.paint.focus import Focus
from gcs.tui.paint.holdings import ITEM_KEY
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.in_game import InGameScreen

if TYPE_CHECKING:
    from gcs.bots.hint import Hint


class PlayingScreen(InGameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        *bind_digits(),
        bind("up,shift+tab", "next_card(-1)"),
        bind("down,tab", "next_card(1)"),
        bind("left", "next_target(-1)"),
        bind("right", "next_target(1)", "target", "←→"),
        bind("pageup", "next_page(-1)"),
        bind("pagedown", "next_page(1)"),
        bind("space", "tick_or_confirm"),
        bind("enter", "confirm", "confirm", "enter"),
        bind("escape", "put_down", "put down"),
        bind("e", "end_turn", "end turn"),
        bind("z", "undo", "undo"),
        bind("h", "hint", "hint"),
        bind("i", "inspect", "inspect"),
        bind(ITEM_KEY, "next_item", "item"),
        bind("p", "piles(0)", "piles"),
        bind("l", "log", "log"),
    ]
    undo_key: ClassVar[str] = "z"
    no_undo: ClassVar[str] = "Nothing to undo: a draw, a roll or an ended turn is final."

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.lines = controller.log()
        self.controls = Controls(controller, self.send, self.say)
        self._hint: HintLine | None = None

    def piles(self) -> Sequence[Pile]:
        raise NotImplementedError

    def actor_keys(self) -> Sequence[FooterItem]:
        """The footer's keys for attacks and abilities."""
        raise NotImplementedError

    def say(self, text: str) -> None:
        self.notice = text

    def current_focus(self) -> Focus:
        hint = self._hint.text if self._hint else ""
        return self.controls.focus()._replace(notice=self.notice, hint=hint)

    def command_keys(self) -> Sequence[FooterItem]:
        controls, undo = self.controls, [self.undo_key] * self.controller.can_undo
        if self.seen.battle.choice:
            return KeyHint("1-9", "choose"), "enter", *undo
        if controls.order and controls.is_legal(controls.order):
            aim = ["right"] * (len(controls.targets_of(controls.order)) > 1)
            return KeyHint("enter", controls.order.verb, "enter"), *aim, "e", *undo
        items = [ITEM_KEY] * bool(self.seen.battle.own.items)
        return KeyHint("1-9", "card", "tab"), *self.actor_keys(), *items, "e", *undo

    def zone_piles(self, seat: ObservedSeat, whose: str = "") -> list[Pile]:
        return [
            Pile(whose + zone.name, zone.cards, self.word_help.word(zone.name))
            for zone in seat.zones
        ]

    # Commands

    def send(self, command: Command) -> None:
        try:
            update = self.controller.send(command)
        except Refused as refusal:
            self.notice = self.host.game.words(refusal.reason)
            return
        hint = self._hint
        self.catch_up(update)
        if hint and hint.follow(command):
            self._hint = hint
            self.controls.suggest(hint.next_command)

    def catch_up(self, update: Update) -> None:
        """Reads the game again after a command, and lets go of whatever was picked."""
        self.lines += update.lines
        self.seen = self.controller.observe()
        pointed = None if self.seen.battle.is_duel else self.controls.pointed
        self.controls = Controls(self.controller, self.send, self.say, pointed)
        self.notice, self._hint = "", None

    def action_end_turn(self) -> None:
        self.send(END_TURN)

    def action_undo(self) -> None:
        if self.controller.can_undo:
            self.catch_up(self.controller.undo())
        else:
            self.notice = self.no_undo

    def action_hint(self) -> None:
        if self._hint is None and self.seen.actions:
            self._hint = HintLine()
            show = partial(self._show_hint, self._hint)
            self.host.in_background(self.controller.hint_task(), show)

    def _show_hint(self, line: HintLine, hint: Hint) -> None:
        # The player may have moved on while the bot thought.
        if line is self._hint:
            line.fill(hint)
            self.controls.suggest(line.next_command)

    # Picking and aiming

    def accepts(self, event: events.InputEvent) -> bool:
        if isinstance(event, events.Key):
            self.controls.switch_to_keys()
        return super().accepts(event)

    def action_digit(self, place: int) -> None:
        self.controls.pick_digit(place)

    def action_next_card(self, by: int) -> None:
        self.controls.next_card(by)

    def action_next_target(self, by: int) -> None:
        self.controls.next_target(by)

    def action_next_item(self) -> None:
        self.controls.next_item()

    def action_next_page(self, by: int) -> None:
        self.controls.next_page(by)

    def action_tick_or_confirm(self) -> None:
        self.controls.tick_or_confirm()

    def action_confirm(self) -> None:
        self.controls.confirm()

    @property
    def is_choosing_from_grid(self) -> bool:
        """Cards of the hand are picked where they lie. Any others are picked from the grid."""
        battle = self.seen.battle
        options, held = battle.choice.options if battle.choice else (), battle.own.hand
        is_elsewhere = {one.uid for one in options} - {card.uid for card in held}
        return bool(is_elsewhere) and all(one.card for one in options)

    def ask(self) -> None:
        if (choice := self.seen.battle.choice) is None or not self.is_choosing_from_grid:
            return

        def answer(places: Sequence[int]) -> None:
            self.send(Choose(tuple(choice.options[place].uid for place in places)))

        pile = Pile("Choose", held_cards(self.seen.battle), choice.prompt)
        self.host.open(dialogs.CardChoice(pile, self.word_help, choice.least, choice.most, answer))

    def action_put_down(self) -> None:
        self.controls.put_down()
        self._hint = None

    def hover_over(self, hotspot: Hotspot | None) -> None:
        self.controls.hover(hotspot)

    def click_on(self, hotspot: Hotspot) -> None:
        if not self.controls.click(hotspot):
            self.inspect(hotspot)

    def drag(self, held: Hotspot, over: Hotspot | None, at: tuple[int, int]) -> None:
        self.controls.drag(held, over, at)

    def drop(self, held: Hotspot, over: Hotspot | None) -> None:
        self.controls.drop(held, over)

    # Looking things up

    def action_inspect(self) -> None:
        focus = self.controls.focus()
        uid = focus.pointed or focus.actor
        if focus.card is not None:
            self.inspect(Hotspot("card", focus.card))
        elif focus.verb == ITEM:
            self.inspect(Hotspot("item", focus.actor or 0))
        else:
            self.inspect(
                Hotspot("unit", uid or 0) if uid or not self.seen.battle.rules else Hotspot("rule")
            )

    def inspect(self, hotspot: Hotspot) -> None:
        if hotspot.kind == "pile":
            self.action_piles(int(hotspot.value))
            return
        topics = battle_topics(self.seen.battle, self.word_help, self.controls.ready)
        first = hotspot._replace(kind="unit") if hotspot.kind == "ability" else hotspot
        self.host.open(dialogs.Inspector(topics, first))

    def action_piles(self, first: int) -> None:
        self.host.open(dialogs.Gallery(self.piles(), self.word_help, first))

    def action_log(self) -> None:
        self.host.open(dialogs.log_page(self.lines))
