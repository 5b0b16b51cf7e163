"""All that can be said of a card, a unit or the forecast, as lines of text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from textual.content import Content

from gcs.model.forecasts import Forecast
from gcs.observation.values import ObservedCard, ObservedUnit
from gcs.run.faces import Badge
from gcs.text.arithmetic import explain
from gcs.text.glossary import Help
from gcs.text.intents import intent_arithmetic
from gcs.text.ledger import forecast_rows
from gcs.tui.paint import gauges
from gcs.tui.paint.cards import cost_label, kinds_of, rules_text, shows_cost
from gcs.tui.paint.layout import BLANK, join


def card_lines(card: ObservedCard, help: Help) -> list[Content]:
    cost = f"costs {cost_label(card.cost)}" * shows_cost(card)
    if cost and card.cost != card.printed_cost:
        cost += f" (was {cost_label(card.printed_cost)})"
    stats = "attack {}, {} HP".format(*card.stats) if card.stats else ""
    facts = (Content.styled(fact, "muted") for fact in (cost, stats, card.rarity, *kinds_of(card)))
    lines = [join((Content.styled(card.name, "accent bold"), *facts), " · "), rules_text(card)]
    if card.refusal:
        lines.append(Content.styled(card.refusal, "danger"))
    lines += meanings(" ".join((card.text, *kinds_of(card))), help, card.name)
    if card.description:
        lines.append(Content.styled(card.description, "muted italic"))
    return lines


def unit_lines(unit: ObservedUnit, help: Help, is_ready: bool) -> list[Content]:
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
    texts = [unit.text, *unit.intent_effects, *(card.text for card in unit.enchantments)]
    texts += (badge.text for badge in (*unit.statuses, *unit.relics))
    words = meanings(" ".join(texts), help, *(badge.name for badge in unit.statuses))
    enchantments = (
        Content.styled(f"{place}. {card.name}  ", "secondary bold") + rules_text(card)
        for place, card in enumerate(unit.enchantments, 1)
    )
    return [
        *lines,
        *_section("Enchantments, in the order that they apply", enchantments),
        *_section("Statuses", map(badge_line, unit.statuses)),
        *_section("Relics", (badge_line(one) for one in unit.relics if one.kind == "relic")),
        *_section("Modifiers", (badge_line(one) for one in unit.relics if one.kind != "relic")),
        *_section("Words", words),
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


def badge_line(badge: Badge) -> Content:
    return Content.assemble(
        (badge.label, "heading bold"),
        (f" ({badge.kind})" if badge.kind in ("buff", "debuff") else "", "muted"),
        f"  {badge.text}",
    )


def meanings(text: str, help: Help, *but: str) -> list[Content]:
    """The help of the keywords, statuses, cards and items that `text` names."""
    return [
        Content.assemble((f"{word[:1].upper()}{word[1:]}  ", "heading"), (meaning, "muted"))
        for word, meaning in help.on(text, *but).items()
    ]


def text_lines(name: str, text: str, help: Help) -> list[Content]:
    """For an offer, an option, a resource or a zone."""
    return [Content.styled(name, "accent bold"), Content(text), *meanings(text, help, name)]
