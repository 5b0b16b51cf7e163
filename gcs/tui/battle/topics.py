"""What the inspector lists in a battle or a duel."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from textual.content import Content

from gcs.observation.labels import enemy_labels, fill_label, unit_label
from gcs.observation.values import ObservedBattle, ObservedSeat
from gcs.text.glossary import Help
from gcs.tui.canvas import Hotspot
from gcs.tui.details import card_lines, forecast_lines, meanings, text_lines, unit_lines
from gcs.tui.dialogs.entries import Topic
from gcs.tui.paint.cards import held_cards, slotted_cards
from gcs.tui.paint.holdings import hotspot_of
from gcs.tui.paint.layout import BLANK


def battle_topics(battle: ObservedBattle, help: Help, ready: Collection[int]) -> list[Topic]:
    own, topics = battle.own, []
    theirs = [
        card for seat in battle.seats if seat.side != own.side for card in slotted_cards(seat)
    ]
    for style, units, in_play in (
        ("heading", battle.enemies, theirs),
        ("good", (own.hero, *own.minions), slotted_cards(own)),
    ):
        for unit in units:
            lines = unit_lines(unit, help, unit.uid in ready)
            # A duel's list is by seat already, and has no room for the owner.
            name = unit.name if battle.is_duel else unit_label(battle, unit)
            topics.append(Topic(name, style, lines, Hotspot("unit", unit.uid)))
        for card in in_play:
            lines = card_lines(card, help)
            lines += [Content(f"Charges left: {card.charges}")] * bool(card.charges)
            topics.append(Topic(card.name, style, lines, Hotspot("unit", card.uid)))
    if battle.forecast:
        lines = forecast_lines(battle.forecast, enemy_labels(battle))
        topics.append(Topic("Forecast", "info", lines, Hotspot("forecast")))
    for index, card in enumerate(held_cards(battle)):
        topics.append(Topic(card.name, "text", card_lines(card, help), Hotspot("card", index)))
    for seat in sorted(battle.seats, key=lambda seat: seat.side != own.side):
        topics += _holdings(seat, help, "good" if seat.side == own.side else "heading")
    if battle.is_duel:
        return topics
    about = [Content.styled(battle.name, "heading bold")]
    about += [Content.styled(battle.description, "muted italic"), BLANK, Content(battle.rules)]
    about += meanings(battle.rules, help)
    return [*topics, Topic(battle.name, "muted", about, Hotspot("rule"))]


def _holdings(seat: ObservedSeat, help: Help, style: str) -> Iterator[Topic]:
    for item in seat.items:
        yield Topic(item.name, style, card_lines(item, help), Hotspot("item", item.uid))
    for one in seat.resources:
        lines = text_lines(one.name, help.word(one.name), help)
        lines[0] += f" {fill_label(one.amount, one.most)}"
        yield Topic(one.name, style, lines, hotspot_of(seat, one.id))
    for zone in seat.zones:
        lines = text_lines(zone.name, help.word(zone.name), help)
        lines[0] += f" {fill_label(len(zone.cards), zone.slots)}"
        lines += (line for card in zone.cards for line in (BLANK, *card_lines(card, help)))
        yield Topic(zone.name, style, lines, hotspot_of(seat, zone.id))
