"""A battle as lines of text. Authors' words go in as `Text`, so they are never read as markup."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from rich.text import Text

from gcs.events import DamageDealt, Event
from gcs.model.forecasts import Forecast, Intent
from gcs.observation.labels import enemy_labels, figure_of, fill_label
from gcs.observation.values import (
    ObservedBattle,
    ObservedCard,
    ObservedPreview,
    ObservedResource,
    ObservedSeat,
    ObservedUnit,
)
from gcs.run.script import unit_word
from gcs.text.arithmetic import explain
from gcs.text.ledger import caveat, danger, forecast_rows, hp_change, revival
from gcs.text.narration import DuelFacts, is_about_hidden, narrate, with_owners

if TYPE_CHECKING:
    from gcs.bots.hint import Hint


def label(card: ObservedCard) -> str:
    stats = ", {} attack, {} HP".format(*card.stats) if card.stats else ""
    return f"{card.id} ({cost_words(card)}{stats})"


def cost_words(card: ObservedCard) -> str:
    return "item" if card.type == "item" else f"cost {'X' if card.cost is None else card.cost}"


def situation(battle: ObservedBattle, hidden: Container[str]) -> Iterator[Text]:
    if (choice := battle.choice) is not None:
        span = f"{choice.least} to " if choice.least < choice.most else ""
        yield Text(f"{choice.prompt} (choose {span}{choice.most})", "bold")
        for number, option in enumerate(choice.options, 1):
            yield Text(
                f"  {number}. {option.card.id if option.card else option.name}: {option.text}"
            )
        return
    own = battle.own
    yield Text(f"-- Turn {battle.turn} --", "bold")
    if battle.rules:
        yield Text(f"Here: {battle.rules}")
    for unit in (*battle.enemies, *own.minions):
        yield _unit(unit)
        if unit.text:
            yield Text(f"    {unit.text}", "dim")
        if unit.intent is not None:
            yield Text(f"    {_intent(unit.intent, hidden)}", "yellow")
    yield _unit(own.hero)
    if own.hero.relics:
        yield Text(f"Relics: {', '.join(relic.label for relic in own.hero.relics)}")
    for card in own.in_play:
        if card.type == "spell":
            yield Text(f"Power: {card.name}")
        elif card.type not in ("minion", "enchantment"):
            yield Text(f"{card.type.capitalize()}: {card.name}, charges {card.charges}")
    yield from map(Text, holdings(own))
    sizes = (
        f"draw {own.draw_size}, discard {len(own.discard_pile)}, exhaust {len(own.exhaust_pile)}"
    )
    energy = f"{battle.energy_name.capitalize()} {own.energy}/{own.energy_per_turn}"
    yield Text(f"{energy}; {sizes}. Hand:" + ("" if own.hand else " empty"))
    for number, card in enumerate(own.hand, 1):
        line = f"  {number}. {label(card)}: {card.text}"
        yield Text(f"{line} [{card.refusal}]", "dim") if card.refusal else Text(line)
    if battle.forecast is not None:
        yield _forecast(battle.forecast)
        for row in forecast_rows(battle.forecast, enemy_labels(battle)):
            yield Text(row, "dim")


def holdings(seat: ObservedSeat) -> Iterator[str]:
    if seat.extra_turns:
        yield f"Extra turns: {seat.extra_turns}"
    if seat.resources:
        yield amounts(seat.resources)
    for zone in seat.zones:
        cards = ", ".join(card.name + figure_of(card) for card in zone.cards) or "empty"
        yield f"{zone.name} ({fill_label(len(zone.cards), zone.slots)}): {cards}"
    if seat.items:
        yield f"Items ({fill_label(len(seat.items), seat.item_slots)}):"
        yield from item_lines(seat.items)


def amounts(resources: Iterable[ObservedResource]) -> str:
    return ", ".join(f"{one.name} {fill_label(one.amount, one.most)}" for one in resources)


def item_lines(items: Iterable[ObservedCard]) -> Iterator[str]:
    for number, item in enumerate(items, 1):
        yield f"  {number}. {item.id}: {item.text}" + f" [{item.refusal}]" * bool(item.refusal)


def _unit(unit: ObservedUnit) -> Text:
    facts = [f"{unit.hp}/{unit.max_hp} HP", *([f"{unit.armor} armor"] if unit.armor else [])]
    facts += [status.label for status in unit.statuses]
    if unit.attack is not None:
        facts.append(f"attack {unit.attack}")
    if unit.ability_cost is not None:
        facts.append(f"ability for {unit.ability_cost}")
    if not unit.side and (unit.attack, unit.ability_cost) != (None, None):
        facts.append("ready" if unit.actions else "no action left")
    facts += [f"with {card.name}" for card in unit.enchantments]
    facts += [f"in lane {unit.lane}"] * bool(unit.lane)
    word = unit_word(unit.side, unit.number)
    return Text.assemble((f"{word} ", "dim"), (unit.name, "bold"), f": {', '.join(facts)}")


def _intent(intent: Intent, hidden: Container[str]) -> str:
    if not intent.acts:
        return f"{intent.name}: {intent.why_not}" if intent.name else intent.why_not
    hits = " + ".join(map(str, intent.hits))
    kinds = [f"attack {hits}" if kind == "attack" else kind for kind in intent.kinds]
    shown = (event for event in intent.effects if not is_about_hidden(event, hidden))
    others = (narrate(event) for event in shown if not isinstance(event, DamageDealt))
    details = " ".join(line for line in others if line)
    kinds += ["not certain"] * (not intent.certain)
    return f"intends {intent.name or 'nothing'}: {', '.join(kinds)}" + (details and f" ({details})")


def _forecast(forecast: Forecast) -> Text:
    line = f"End turn now: {hp_change(forecast) or 'lose 0 HP'}, leaving {forecast.hp_after}"
    if forecast.revives:
        line += f"; {revival(forecast)}"
    if forecast.lethal:
        line += f". LETHAL, short by {forecast.short_by}"
    elif forecast.outcome != "none":
        line += f", and the battle is {forecast.outcome}"
    if forecast.depends_on:
        line += f" ({caveat(forecast)})"
    return Text(f"{line}.", "bold red" if danger(forecast) else "")


def pile(title: str, cards: Iterable[ObservedCard]) -> Iterator[Text]:
    counts = Counter(f"{label(card)}: {card.text}" for card in cards)
    yield Text(f"{title} ({counts.total()})", "bold")
    for line, count in counts.items():
        yield Text(f"  {count} x {line}")


def piles(seat: ObservedSeat) -> Iterator[Text]:
    yield from pile("Draw pile, sorted", seat.draw_pile)
    yield from pile("Discard pile", seat.discard_pile)
    yield from pile("Exhausted", seat.exhaust_pile)
    yield from pile("In play", seat.in_play)
    for zone in seat.zones:
        yield from pile(zone.name, zone.cards)


def inspection(battle: ObservedBattle) -> Iterator[Text]:
    """Every rule, status, relic and passive, and the arithmetic of each coming hit."""
    if battle.rules:
        yield Text(f"Here: {battle.rules}")
    for unit in (battle.own.hero, *battle.own.minions, *battle.enemies):
        yield _unit(unit)
        if unit.description:
            yield Text(f"  {unit.description}", "italic")
        if unit.text:
            yield Text(f"  {unit.text}")
        for card in unit.enchantments:
            yield Text(f"  {card.name}: {card.text}")
        for badge in (*unit.relics, *unit.statuses):
            yield Text(f"  {badge.label}: {badge.text}")
    for card in battle.own.in_play:
        if card.type not in ("minion", "enchantment"):
            yield Text(f"{card.name}: {card.text}")
    forecast = battle.forecast
    for hit in forecast.hits if forecast else ():
        # An encounter's rules and the hero's own statuses act through the hero.
        source = f" from {hit.source.name}" if hit.source and hit.source != hit.target else ""
        yield Text(f"Coming{source}: {explain(hit.terms)}")


def preview(
    battle: ObservedBattle, seen: ObservedPreview, hidden: Container[str]
) -> Iterator[Text]:
    yield Text("Preview:", "bold")
    shown = (event for event in seen.events if not is_about_hidden(event, hidden))
    for line in filter(None, (narrate(_owned(battle, one), battle.energy_name) for one in shown)):
        yield Text(f"  {line}")
    if seen.stopped_by:
        yield Text(f"  The rest depends on the {seen.stopped_by}.")
    elif seen.forecast is not None:
        yield Text("  Then: ") + _forecast(seen.forecast)
    if battle.is_duel and battle.seats[1 - battle.own.side].trap_count:
        yield Text("  A face-down card could change this.")


def _owned(battle: ObservedBattle, event: Event) -> Event:
    if not battle.is_duel:
        return event
    sides = {unit.uid: unit.side for unit in battle.units if unit.number}
    sides |= {card.uid: seat.side for seat in battle.seats for card in seat.in_play}
    return with_owners(event, DuelFacts([seat.hero.name for seat in battle.seats], sides))


def meanings(glossary: Mapping[str, str], asked: str) -> Iterator[Text]:
    """The entries whose word holds `asked`."""
    found = [word for word in sorted(glossary) if asked.casefold() in word.casefold()]
    yield from (Text(f"{word}: {glossary[word]}") for word in found)
    if not found:
        yield Text(f"The glossary has no '{asked}'. Type 'glossary' for all of it.")


def hint(found: Hint) -> Iterator[Text]:
    steps = [*found.steps, *([] if found.complete else ["then ask again"])]
    yield Text(f"Hint: {'; '.join(steps)}." if steps else "Hints are for your turn in a battle.")
