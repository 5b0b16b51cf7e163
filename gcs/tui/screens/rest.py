"""A rest: sleep, or upgrade a card."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.run.menu import LEAVE
from gcs.tui.canvas import Canvas
from gcs.tui.dialogs.gallery import Pile
from gcs.tui.dialogs.question import Question
from gcs.tui.keys import bind
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.offers import OfferPanel, paint_offers
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen

_BUTTONS: Final = (KeyHint("d", "View deck", "d"), KeyHint("x", "Leave", "x"))


class RestScreen(BetweenBattlesScreen):
    tab = "Rest"
    BINDINGS: ClassVar[list[BindingType]] = [bind("x", "leave", "leave")]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._sleep = sleep = next(item for item in self.menu.items if item.kind == "heal")
        self._upgrades = [item for item in self.menu.items if item.kind == "upgrade"]
        nothing = "" if self._upgrades else "No card in your deck has an upgrade."
        self._panels = (
            OfferPanel("heal", sleep.name, sleep.text, sleep.unavailable),
            OfferPanel("upgrade", "Upgrade", "Make one card better, for good.", nothing),
        )
        self.count = len(self._panels)

    def paint(self, canvas: Canvas) -> None:
        head = (Content.styled(self.notice or self.menu.text, "accent bold"), self.standing)
        paint_offers(canvas, self.run.act, head, self._panels, self.index, _BUTTONS, fire=True)
        self.paint_header(canvas)

    def footer(self) -> Sequence[FooterItem]:
        pick = KeyHint("1-2", "choose", "right"), KeyHint("enter", "do it", "enter")
        return *pick, "x", *super().footer()

    def action_leave(self) -> None:
        text = "Walk on without sleeping or upgrading a card?"
        self.host.open(Question("Leave", text, "leave", "stay", lambda: self.choose(LEAVE.uid)))

    def take(self, index: int) -> None:
        panel, upgrades = self._panels[index], self._upgrades
        if panel.unavailable:
            self.notice = panel.unavailable
        elif panel.kind == "heal":
            self.choose(self._sleep.uid)
        else:
            cards = [item.card for item in upgrades if item.card]
            better = [item.upgraded for item in upgrades if item.upgraded]
            pile = Pile("Upgrade", cards, panel.text, better)
            self.pick_from(pile, lambda place: self.choose(upgrades[place].uid))
