"""The reward after a battle."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs.controller import Controller
from gcs.model.commands import TakeReward
from gcs.tui import dialogs
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.details import card_lines, text_lines
from gcs.tui.dialogs.entries import Pile, Topic
from gcs.tui.keys import bind
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.layout import BLANK
from gcs.tui.paint.offers import OfferPanel, paint_offers
from gcs.tui.screens.base import FooterItem
from gcs.tui.screens.between_battles import BetweenBattlesScreen

_BUTTONS: Final = (
    KeyHint("d", "View deck", "d"),
    KeyHint("x", "Skip", "x"),
    KeyHint("m", "Monitor", "m"),
)


class RewardScreen(BetweenBattlesScreen):
    tab = "Reward"
    BINDINGS: ClassVar[list[BindingType]] = [bind("x", "skip", "skip")]

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.count = len(self.run.rewards)

    def paint(self, canvas: Canvas) -> None:
        headline = self.notice or f"{self.seen.battle.name} is won. Take one thing with you."
        head = (Content.styled(headline, "accent bold"), self.standing, self.news)
        panels = [
            OfferPanel(offer.kind, offer.title, offer.text, offer.unavailable, offer.options)
            for offer in self.run.rewards
        ]
        paint_offers(canvas, head, panels, self.index, _BUTTONS)
        self.paint_header(canvas, "Victory")

    def footer(self) -> Sequence[FooterItem]:
        pick = (
            KeyHint(f"1-{min(self.count, 9)}", "reward", "right"),
            KeyHint("enter", "take", "enter"),
        )
        return *pick, "x", *super().footer()

    def topics(self) -> list[Topic]:
        help, topics = self.word_help, []
        for place, offer in enumerate(self.run.rewards):
            lines = text_lines(offer.title, offer.unavailable or offer.text, help)
            lines += (line for card in offer.options for line in (BLANK, *card_lines(card, help)))
            topics.append(Topic(offer.title, "text", lines, Hotspot("option", place)))
        return topics

    def action_skip(self) -> None:
        text = "Walk on with nothing? These rewards will not be offered again."
        skip = TakeReward("skip")
        self.host.open(dialogs.Question("Skip", text, "skip", "go back", lambda: self.send(skip)))

    def take(self, index: int) -> None:
        offer = self.run.rewards[index]
        if offer.unavailable:
            self.notice = offer.unavailable
        elif offer.options:
            pile = Pile(offer.title, offer.options, offer.text, offer.becomes)
            self.pick_from(pile, lambda option: self.send(TakeReward(offer.kind, option)))
        else:
            self.send(TakeReward(offer.kind))
