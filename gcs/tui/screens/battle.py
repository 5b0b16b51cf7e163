"""A battle of a run: its animation, its tips, and the question before a fatal turn."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final

from textual.binding import BindingType

from gcs.controller import Controller, Update
from gcs.model.commands import END_TURN, Attack, Command, Use
from gcs.text.ledger import danger
from gcs.tui import dialogs
from gcs.tui.battle import animation, tips
from gcs.tui.battle.controls import ATTACK, USE
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.carried import carried_piles
from gcs.tui.dialogs.entries import MenuEntry, Pile
from gcs.tui.keys import bind
from gcs.tui.paint.battle import BattleDisplay, paint_battle
from gcs.tui.paint.gauges import RELICS_KEY
from gcs.tui.screens.base import FooterItem, GameScreen
from gcs.tui.screens.playing import PlayingScreen
from gcs.tui.settings import SPEEDS

_DECK: Final = 4
"""Its place among the piles."""


class BattleScreen(PlayingScreen):
    tab = "Battle"
    undo_key = "u"
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("u", "undo", "undo"),
        bind("a", "orders", "attack or use"),
        bind("d", f"piles({_DECK})", "deck"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._frames: deque[animation.AnimationFrame] = deque()
        self._has_played = False

    def _display(self) -> BattleDisplay:
        battle = self.seen.battle
        status = "Choose" if battle.choice else "Your turn"
        if battle.is_over:
            status = "Victory" if battle.winner == battle.own.side else "Defeat"
        log = tuple(self.lines[-animation.LOG_LINES :])
        return BattleDisplay(battle, self.host.game.words, self.run.floor, status, log)

    def paint(self, canvas: Canvas) -> None:
        if self._frames:
            shown, focus, _ = self._frames[0]
            paint_battle(canvas, shown, focus._replace(ready=self.controls.ready))
            return
        focus = self.current_focus()
        if self.host.settings.tips == "on":
            focus = focus._replace(tip=tips.tip(self.seen.battle, focus, self._has_played))
        paint_battle(canvas, self._display(), focus)

    def actor_keys(self) -> Sequence[FooterItem]:
        return ["a"] * bool(self.controls.ready)

    def footer(self) -> Sequence[FooterItem]:
        map = ["v"] * (self.run.map is not None)
        looks = "i", "p", "d", *[RELICS_KEY] * bool(self.run.relics), "l", *map
        return *self.command_keys(), "m", "h", *looks, "o", "question_mark"

    def piles(self) -> Sequence[Pile]:
        own = self.seen.battle.own
        return [
            Pile("Draw", own.draw_pile, "Sorted: the order is hidden."),
            Pile("Discard", own.discard_pile, "Oldest first."),
            Pile("Exhaust", own.exhaust_pile, "Gone until the battle ends."),
            Pile("In play", own.in_play),
            *carried_piles(self.run),
            *self.zone_piles(own),
        ]

    def action_end_turn(self) -> None:
        battle = self.seen.battle
        kinds = (("playable card", battle.own.hand), ("item", battle.own.items))
        counts = ((noun, sum(not card.refusal for card in held)) for noun, held in kinds)
        left = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts if count]
        result = danger(battle.forecast) if battle.forecast else ""
        if not (result and left):
            self.send(END_TURN)
            return
        text = f"Ending the turn now {result}.\nYou still hold {' and '.join(left)}."
        end = partial(self.send, END_TURN)
        self.host.open(dialogs.Question("LETHAL", text, "end the turn", "keep playing", end))

    def action_orders(self, only: int | None = None) -> None:
        """Lists the attacks and abilities of the hero's side, or of one unit."""
        if self.seen.battle.choice:
            return
        units = {unit.uid: unit for unit in self.seen.battle.units}
        entries: list[MenuEntry] = []
        for command, _, label in self.seen.actions:
            if isinstance(command, Attack | Use) and only in (None, command.unit):
                unit, key = units[command.unit], str(len(entries) + 1) * (len(entries) < 9)
                about = f"▲{unit.attack}" if isinstance(command, Attack) else unit.text
                give = partial(self._give, command)
                entries.append(MenuEntry(key, label, give, " ".join(about.split())))
        controls = self.controls
        refusals = (
            controls.refusal(order)
            for order in (*controls.able_units(ATTACK), *controls.able_units(USE))
            if only in (None, order.uid) and not controls.is_legal(order)
        )
        entries += (MenuEntry("", reason, None) for reason in dict.fromkeys(refusals))
        picker = dialogs.Picker("Attack, or use an ability", "a", lambda: entries)
        picker.set_note("" if entries else "No one here can.")
        self.host.open(picker)

    def _give(self, command: Command) -> None:
        self.host.close_dialogs()
        self.send(command)

    def hover_over(self, hotspot: Hotspot | None) -> None:
        if not self._frames:
            super().hover_over(hotspot)

    def click_on(self, hotspot: Hotspot) -> None:
        if self.controls.click(hotspot):
            return
        if hotspot.kind == "unit" and hotspot.value in self.controls.ready:
            self.action_orders(int(hotspot.value))
        else:
            self.inspect(hotspot)

    def catch_up(self, update: Update) -> None:
        before = self._display()
        super().catch_up(update)
        after, settings = self._display(), self.host.settings
        self._has_played = after.battle.turn == before.battle.turn
        if after.status == "Victory" and settings.tips == "on":
            self.host.change_setting("tips", "off")
        # A key typed ahead must find a choice's grid already open.
        if SPEEDS[settings.speed] and not self.is_choosing_from_grid:
            self._frames += animation.frames(before, after, update.events)
        if not self._frames:
            self.skip()

    @property
    def delay(self) -> float | None:
        return self._frames[0].seconds * SPEEDS[self.host.settings.speed] if self._frames else None

    def tick(self) -> None:
        self._frames.popleft()
        if not self._frames:
            self.skip()

    def skip(self) -> None:
        self._frames.clear()
        if self.seen.stage != "battle":
            self.host.show_stage()
        else:
            self.ask()

    def hand_over_to(self, successor: GameScreen) -> None:
        super().hand_over_to(successor)
        # Keys typed at a battle that has since ended must not pick a reward.
        successor.ignore_earlier_input()
