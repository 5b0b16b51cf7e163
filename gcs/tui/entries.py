"""All that can be said of a card, a unit or the forecast, as the inspector shows it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from gcs.tui.canvas import Spot
from gcs.tui.paint import gauges
from gcs.tui.paint.cards import rules_text
from gcs.tui.scenes.dialogs import Entry
from gcs.tui.text import Line, join, plain
from gcs.tui.views import Badge, BattleView, CardView, ForecastView, UnitView


def of_battle(view: BattleView, glossary: Mapping[str, str]) -> list[Entry]:
    entries = [
        Entry(unit.name, pen, Spot("unit", unit.uid), unit_lines(unit, glossary))
        for units, pen in ((view.enemies, "straw"), ((view.hero, *view.allies), "moss"))
        for unit in units
    ]
    if view.forecast:
        entries.append(Entry("Forecast", "frost", Spot("forecast"), _forecast_lines(view.forecast)))
    held = view.choice.options if view.choice else view.hand
    entries += [
        Entry(card.name, "bone", Spot("card", index), card_lines(card, glossary))
        for index, card in enumerate(held)
    ]
    about = [plain(view.name, "straw bold"), plain(view.description, "ash italic")]
    about += [(), plain(view.rule)] if view.rule else []
    return [*entries, Entry(view.name, "ash", Spot("rule"), about)]


def card_lines(card: CardView, glossary: Mapping[str, str]) -> list[Line]:
    cost = card.cost and "unplayable" not in card.tags and f"costs {card.cost}"
    if cost and card.cost != card.printed_cost:
        cost += f" (was {card.printed_cost})"
    stats = "attack {}, {} HP".format(*card.stats) if card.stats else ""
    facts = [plain(fact, "ash") for fact in (cost, stats, card.rarity, *card.tags) if fact]
    lines = [join((plain(card.name, "lantern bold"), *facts), " · "), rules_text(card)]
    if card.refusal:
        lines.append(plain(card.refusal, "blood"))
    lines += _explained(" ".join((*(text for text, _ in card.spans), *card.tags)), glossary)
    return [*lines, plain(card.flavour, "ash italic")] if card.flavour else lines


def unit_lines(unit: UnitView, glossary: Mapping[str, str]) -> list[Line]:
    lines = [plain(unit.name, "lantern bold"), gauges.health(unit, None, 36)]
    if unit.description:
        lines.append(plain(unit.description, "ash italic"))
    if unit.text:
        lines += [(), plain(unit.text)]
    if unit.intent:
        lines += [(), plain("Intends ", "ash") + gauges.intent(unit.intent, None, 60)[0]]
        lines += [plain(f"  {text}") for text in (*unit.intent.arithmetic, *unit.intent.effects)]
        lines += _explained(" ".join(unit.intent.effects), glossary)
    lines += badge_lines("Enchantments, oldest first", unit.enchantments)
    return lines + badge_lines("Statuses", unit.statuses) + badge_lines("Relics", unit.relics)


def badge_lines(title: str, badges: Iterable[Badge]) -> list[Line]:
    lines: list[Line] = [
        (
            (f"{badge.name} {badge.stacks or ''}".strip(), "straw bold"),
            (f" ({badge.kind})" if badge.kind in ("buff", "debuff") else "", "ash"),
            (f"  {badge.text}", "bone"),
        )
        for badge in badges
    ]
    return [(), plain(title, "ash underline"), *lines] if lines else []


def _forecast_lines(forecast: ForecastView) -> list[Line]:
    lines = [gauges.if_turn_ends(forecast, 200), ()]
    lines += [((f"{hp:>4} HP  ", "blood bold"), (source, "bone")) for source, hp in forecast.losses]
    if forecast.arithmetic:
        lines += [(), plain("Every hit", "ash underline"), *map(plain, forecast.arithmetic)]
    return lines


def _explained(text: str, glossary: Mapping[str, str]) -> list[Line]:
    """The keywords and statuses that `text` mentions."""
    return [
        ((f"{word[:1].upper()}{word[1:]}  ", "straw"), (meaning, "ash"))
        for word, meaning in glossary.items()
        if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE)
    ]
