"""What the inspector lists in a battle or a duel."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from textual.content import Content

from gcs.observation.labels import enemy_labels, unit_label
from gcs.observation.values import ObservedBattle
from gcs.tui.canvas import Hotspot
from gcs.tui.details import card_lines, forecast_lines, unit_lines
from gcs.tui.dialogs.page import Topic
from gcs.tui.paint.cards import held_cards, slotted_cards
from gcs.tui.paint.layout import BLANK


def battle_topics(
    battle: ObservedBattle, glossary: Mapping[str, str], ready: Collection[int]
) -> list[Topic]:
    own, topics = battle.own, []
    theirs = [
        card for seat in battle.seats if seat.side != own.side for card in slotted_cards(seat)
    ]
    for style, units, in_play in (
        ("heading", battle.enemies, theirs),
        ("good", (own.hero, *own.minions), slotted_cards(own)),
    ):
        for unit in units:
            lines = unit_lines(unit, glossary, unit.uid in ready)
            # A duel's list is by seat already, and has no room for the owner.
            name = unit.name if battle.is_duel else unit_label(battle, unit)
            topics.append(Topic(name, style, lines, Hotspot("unit", unit.uid)))
        for card in in_play:
            lines = card_lines(card, glossary)
            lines += [Content(f"Charges left: {card.charges}")] * bool(card.charges)
            topics.append(Topic(card.name, style, lines, Hotspot("unit", card.uid)))
    if battle.forecast:
        lines = forecast_lines(battle.forecast, enemy_labels(battle))
        topics.append(Topic("Forecast", "info", lines, Hotspot("forecast")))
    for index, card in enumerate(held_cards(battle)):
        topics.append(Topic(card.name, "text", card_lines(card, glossary), Hotspot("card", index)))
    if battle.is_duel:
        return topics
    about = [Content.styled(battle.name, "heading bold")]
    about += [Content.styled(battle.description, "muted italic"), BLANK, Content(battle.rules)]
    return [*topics, Topic(battle.name, "muted", about, Hotspot("rule"))]
