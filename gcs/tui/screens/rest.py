"""A rest: sleep, upgrade a card, or take an author's option."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.run.menu import LEAVE
from gcs.tui import dialogs
from gcs.tui.canvas import Canvas
from gcs.tui.dialogs.entries import Pile, Topic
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
        items, cards = self.menu.items, controller.content.cards
        upgrades = [item for item in items if item.kind == "upgrade"]
        self._upgrades = [item for item in upgrades if not item.unavailable]
        self._offers = [item for item in items if item.kind in ("heal", "option")]
        # Without upgrades for a deck that has some, this is a rest that gives none.
        if upgrades or not any(cards[card.id].upgrades for card in self.run.deck):
            why_not = (
                upgrades[0].unavailable if upgrades else "No card in your deck has an upgrade."
            )
            upgrade = self._offers[0]._replace(
                kind="upgrade",
                name="Upgrade",
                text="Make one card better, for good.",
                unavailable="" if self._upgrades else why_not,
            )
            self._offers.insert(1, upgrade)
        self.count = len(self._offers)

    def paint(self, canvas: Canvas) -> None:
        head = (Content.styled(self.notice or self.menu.text, "accent bold"), self.standing)
        panels = [OfferPanel(one.kind, one.name, one.text, one.unavailable) for one in self._offers]
        paint_offers(canvas, head, panels, self.index, _BUTTONS, len(panels) == 2)
        self.paint_header(canvas)

    def footer(self) -> Sequence[FooterItem]:
        pick = KeyHint(f"1-{min(self.count, 9)}", "choose", "right")
        return pick, KeyHint("enter", "do it", "enter"), "x", *super().footer()

    def topics(self) -> list[Topic]:
        return [self.option_topic(place, item) for place, item in enumerate(self._offers)]

    def action_leave(self) -> None:
        text = "Walk on without resting?"
        self.host.open(
            dialogs.Question("Leave", text, "leave", "stay", lambda: self.choose(LEAVE.uid))
        )

    def take(self, index: int) -> None:
        panel, upgrades = self._offers[index], self._upgrades
        if panel.unavailable:
            self.notice = panel.unavailable
        elif panel.kind != "upgrade":
            self.choose(panel.uid)
        else:
            cards = [item.card for item in upgrades if item.card]
            better = [item.upgraded for item in upgrades if item.upgraded]
            pile = Pile("Upgrade", cards, panel.text, better)
            self.pick_from(pile, lambda place: self.choose(upgrades[place].uid))
