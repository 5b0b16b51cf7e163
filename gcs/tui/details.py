"""All that can be said of a card, a unit or the forecast, as lines of text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from textual.content import Content

from gcs.model.forecasts import Forecast
from gcs.observation.values import ObservedCard, ObservedUnit
from gcs.run.faces import Badge
from gcs.text.arithmetic import explain
from gcs.text.intents import intent_arithmetic
from gcs.text.ledger import forecast_rows
from gcs.tui.paint import gauges
from gcs.tui.paint.cards import cost_label, kinds_of, rules_text, shows_cost
from gcs.tui.paint.layout import BLANK, join


def card_lines(card: ObservedCard, glossary: Mapping[str, str]) -> list[Content]:
    cost = f"costs {cost_label(card.cost)}" * shows_cost(card)
    if cost and card.cost != card.printed_cost:
        cost += f" (was {cost_label(card.printed_cost)})"
    stats = "attack {}, {} HP".format(*card.stats) if card.stats else ""
    facts = (Content.styled(fact, "muted") for fact in (cost, stats, card.rarity, *kinds_of(card)))
    lines = [join((Content.styled(card.name, "accent bold"), *facts), " · "), rules_text(card)]
    if card.refusal:
        lines.append(Content.styled(card.refusal, "danger"))
    lines += _meanings(" ".join((card.text, *kinds_of(card))), glossary)
    if card.description:
        lines.append(Content.styled(card.description, "muted italic"))
    return lines


def unit_lines(unit: ObservedUnit, glossary: Mapping[str, str], is_ready: bool) -> list[Content]:
    lines = [Content.styled(unit.name, "accent bold"), gauges.health(unit, None, 36)]
    facts = [f"Attack {unit.attack}"] * (unit.attack is not None)
    facts += [f"ability costs {unit.ability_cost}"] * (unit.ability_cost is not None)
    if facts:
        lines.append(join(map(Content, facts + ["ready"] * is_ready), " · "))
    if unit.description:
        lines.append(Content.styled(unit.description, "muted italic"))
    if unit.text:
        lines += [BLANK, Content(unit.text)]
    if unit.intent:
        lines += [BLANK, Content.styled("Intends ", "muted") + gauges.intent(unit, None, 60)[0]]
        said = (*intent_arithmetic(unit.intent, unit.uid), *unit.intent_effects)
        lines += [Content(f"  {text}") for text in said]
        lines += _meanings(" ".join(unit.intent_effects), glossary)
    enchantments = (
        Content.styled(f"{place}. {card.name}  ", "secondary bold") + rules_text(card)
        for place, card in enumerate(unit.enchantments, 1)
    )
    return [
        *lines,
        *_section("Enchantments, in the order that they apply", enchantments),
        *_section("Statuses", map(_badge_line, unit.statuses)),
        *_section("Relics", map(_badge_line, unit.relics)),
    ]


def forecast_lines(forecast: Forecast, names: Mapping[int, str]) -> list[Content]:
    rows = map(Content, forecast_rows(forecast, names))
    hits = (
        Content(f"{hit.source.name}: " if hit.source else "") + explain(hit.terms)
        for hit in forecast.hits
    )
    return [gauges.if_turn_ends(forecast, 200), BLANK, *rows, *_section("Every hit", hits)]


def _section(title: str, lines: Iterable[Content]) -> list[Content]:
    listed = list(lines)
    return [BLANK, Content.styled(title, "muted underline"), *listed] if listed else []


def _badge_line(badge: Badge) -> Content:
    return Content.assemble(
        (badge.label, "heading bold"),
        (f" ({badge.kind})" if badge.kind in ("buff", "debuff") else "", "muted"),
        f"  {badge.text}",
    )


def _meanings(text: str, glossary: Mapping[str, str]) -> list[Content]:
    """The keywords and statuses that `text` mentions."""
    return [
        Content.assemble((f"{word[:1].upper()}{word[1:]}  ", "heading"), (meaning, "muted"))
        for word, meaning in glossary.items()
        if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE)
    ]
