"""The game as lines of text. Authors' words go in as `Text`, so they are never read as markup."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.text import Text

from gcs.api.battle import Battle
from gcs.api.handles import CardHandle, UnitHandle
from gcs.api.run import Run
from gcs.events import DamageDealt
from gcs.model.forecasts import Forecast, Intent
from gcs.plain import between_battles
from gcs.plain.between_battles import label
from gcs.run.faces import CardFace
from gcs.run.script import unit_word
from gcs.text.narration import explain, narrate


def heading(run: Run) -> Iterator[Text]:
    yield Text(f"== {run.battle.name} (floor {run.floor}) ==", "bold")
    if run.battle.description:
        yield Text(run.battle.description, "italic")


def situation(run: Run) -> Iterator[Text]:
    """All that the next decision needs."""
    if run.stage != "battle":
        yield from map(Text, run.news)
    if run.stage == "reward":
        yield from _rewards(run)
    elif (menu := run.menu) is not None:
        yield from between_battles.offer(run, menu)
    elif run.is_over:
        ending = "Victory" if run.stage == "victory" else "Defeat"
        yield Text(f"{ending}: {run.name}, floor {run.floor}, {run.hp}/{run.max_hp} HP.", "bold")
        if run.floors > 1:
            yield between_battles.summary(run)
    elif (choice := run.battle.choice) is not None:
        span = f"{choice.least} to " if choice.least < choice.most else ""
        yield Text(f"{choice.prompt} (choose {span}{choice.most})", "bold")
        for number, option in enumerate(choice.options, 1):
            name = option.card.id if option.card else option.name
            yield Text(f"  {number}. {name}: {option.text}")
    else:
        yield from _battle(run.battle)


def _battle(battle: Battle) -> Iterator[Text]:
    yield Text(f"-- Turn {battle.turn_number} --", "bold")
    for enemy in battle.enemies:
        yield _unit(enemy)
        if enemy.intent is not None:
            yield Text(f"    {_intent(enemy.intent)}", "yellow")
    for friend in (*battle.allies, battle.player):
        yield _unit(friend)
    for card in battle.in_play:
        if card.type in ("ritual", "equipment", "trap"):
            yield Text(f"{card.type.capitalize()}: {card.name}, charges {card.charges}")
    piles = (battle.draw_pile, battle.discard_pile, battle.exhaust_pile)
    sizes = "draw {}, discard {}, exhaust {}".format(*map(len, piles))
    yield Text(f"Energy {battle.energy}; {sizes}. Hand:" + ("" if battle.hand else " empty"))
    for number, card in enumerate(battle.hand, 1):
        yield _card_in_hand(battle, number, card)
    if (forecast := battle.forecast()) is not None:
        yield _forecast(forecast)


def _unit(unit: UnitHandle) -> Text:
    facts = [f"{unit.hp}/{unit.max_hp} HP", *([f"{unit.armor} armor"] if unit.armor else [])]
    facts += [f"{status.name} {status.stacks}" for status in unit.statuses]
    if unit.attack is not None:
        facts.append(f"attack {unit.attack}")
    if unit.ability_cost is not None:
        facts.append(f"ability for {unit.ability_cost}")
    if not unit.side and (unit.attack, unit.ability_cost) != (None, None):
        facts.append("ready" if unit.actions else "no action left")
    facts += [f"with {card.name}" for card in unit.enchantments]
    word = unit_word(unit.side, unit.number)
    return Text.assemble((f"{word} ", "dim"), (unit.name, "bold"), f": {', '.join(facts)}")


def _intent(intent: Intent) -> str:
    if not intent.acts:
        return f"{intent.name}: {intent.why_not}" if intent.name else intent.why_not
    hits = " + ".join(map(str, intent.hits))
    kinds = [f"attack {hits}" if kind == "attack" else kind for kind in intent.kinds]
    others = (narrate(event) for event in intent.effects if not isinstance(event, DamageDealt))
    details = " ".join(line for line in others if line)
    return f"intends {intent.name or 'nothing'}: {', '.join(kinds)}" + (details and f" ({details})")


def _card_in_hand(battle: Battle, number: int, card: CardHandle) -> Text:
    targets = battle.targets(card)
    verdict = battle.can_play_card(card, targets[0] if targets else None)
    text = "".join(span.text for span in card.spans(targets[0] if len(targets) == 1 else None))
    line = f"  {number}. {label(card)}: {text}"
    return Text(line) if verdict else Text(f"{line} [{verdict.reason}]", "dim")


def _forecast(forecast: Forecast) -> Text:
    line = f"End turn now: lose {forecast.hp_loss} HP, leaving {forecast.hp_after}"
    if forecast.lethal:
        line += f". LETHAL, short by {forecast.short_by}"
    elif forecast.outcome != "none":
        line += f", and the battle is {forecast.outcome}"
    if forecast.depends_on:
        line += f" (depends on the {' and the '.join(forecast.depends_on)})"
    return Text(f"{line}.", "bold red" if forecast.outcome == "lost" else "")


def _rewards(run: Run) -> Iterator[Text]:
    yield Text("The battle is won. Take one reward, or 'choose skip':", "bold")
    for offer in run.rewards:
        if offer.unavailable:
            yield Text(f"{offer.title}: unavailable. {offer.unavailable}", "dim")
            continue
        yield Text(
            f"{offer.title} ('choose {offer.kind}{' ID' * bool(offer.options)}'): {offer.text}"
        )
        for number, card in enumerate(offer.options, 1):
            yield Text(f"  {number}. {label(card)}: {card.text}")


def pile(title: str, cards: Iterable[CardFace]) -> Iterator[Text]:
    counts = Counter(f"{label(card)}: {card.text}" for card in cards)
    yield Text(f"{title} ({counts.total()})", "bold")
    for line, count in counts.items():
        yield Text(f"  {count} x {line}")


def piles(battle: Battle) -> Iterator[Text]:
    yield from pile("Draw pile, sorted", battle.draw_pile)
    yield from pile("Discard pile", battle.discard_pile)
    yield from pile("Exhausted", battle.exhaust_pile)
    yield from pile("In play", battle.in_play)


def inspection(battle: Battle) -> Iterator[Text]:
    """Every status, relic and passive, and the arithmetic of each coming hit."""
    for unit in (battle.player, *battle.allies, *battle.enemies):
        yield _unit(unit)
        if unit.text:
            yield Text(f"  {unit.text}")
        for card in unit.enchantments:
            yield Text(f"  {card.name}: {card.text}")
        for badge in (*unit.relics, *unit.statuses):
            yield Text(f"  {badge.name}: {badge.text}")
    forecast = battle.forecast()
    for hit in forecast.hits if forecast else ():
        yield Text(
            f"Coming from {hit.source.name if hit.source else 'the rules'}: {explain(hit.terms)}"
        )
