"""What is on offer, as the hero's hooks have it: its price, and whether it may be taken."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gcs.engine.hooks import denial, hooked
from gcs.engine.payment import shortfall
from gcs.engine.zones import create_card
from gcs.model.campaign_specs import OptionSpec
from gcs.model.entities import NO_CARD, Card
from gcs.model.loadout import DeckCard
from gcs.model.mechanic_specs import GOLD
from gcs.model.specs import Condition
from gcs.model.state import State
from gcs.run import steps
from gcs.run.faces import CardFace, item_face, relic_badge
from gcs.run.menu import MenuItem
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.text.perspective import Perspective
from gcs.text.rules import option_text
from gcs.text.spans import plain
from gcs.text.writer import Writer


def options_at(run: RunState, place: str, own: Sequence[OptionSpec]) -> dict[str, OptionSpec]:
    """Those of the stop or the encounter, and then those that modifiers and relics bring."""
    content, options = run.content, {option.id: option for option in own}
    held = [content.modifiers[id] for id in run.plan.modifiers]
    for relic in (*held, *(content.relics[id] for id in run.loadout.relics)):
        for option in relic.options.get(place, ()):
            options.setdefault(option.id, option)
    return options


def holds(condition: Condition | None, state: State) -> bool:
    return condition is None or bool(condition.holds(state, state.frame_for()))


def why_barred(state: State, option: str, card: Card = NO_CARD) -> str:
    hook = denial(state, "can_choose", state.seats[0].hero, card, word=option)
    return f"{hook.owner.name} does not allow it." if hook else ""


def on_sale(
    state: State, item: MenuItem, option: str, price: int, card: Card = NO_CARD, barred: str = ""
) -> MenuItem:
    """The item with its price after hooks, and unavailable if it is `barred` or too dear."""
    seat = state.seats[0]
    price = hooked(state, "price", seat.hero, price, None, card, word=option)
    short = shortfall(seat, GOLD, price)
    why_not = item.unavailable or barred or (f"You need {short} more gold." if short else "")
    return replace(item, price=price, unavailable=why_not)


def offered_card(state: State, key: str) -> Card:
    """A card or an item that the hero does not have yet, for a hook to look at."""
    return create_card(state, state.seats[0], state.content.cards[key])


def option_item(state: State, uid: int, option: OptionSpec, may_bar: bool = True) -> MenuItem:
    content, written = state.content, option.definition
    item = MenuItem(uid, "option", option.id, option.name, option_text(content, option))
    if option.condition is not None and not holds(option.condition, state):
        words = Writer(content, Perspective("event", option.values))
        why_not = plain(f"Only if {words.condition(option.condition.expression)}.")
        item = replace(item, unavailable=why_not)
    elif may_bar:
        item = replace(item, unavailable=why_barred(state, option.id))
    if written.price is not None:
        item = on_sale(state, item, option.id, written.price)
    # The text names a card, a relic or an item, and the player needs to know what it does.
    for step in written.do:
        if len(step.named_relics) == 1:
            item = replace(item, relic=relic_badge(content, step.named_relics[0]))
        if len(step.named_items) == 1:
            item = replace(item, card=item_face(content, step.named_items[0]))
        for id in step.named_cards:
            item = replace(item, card=CardFace.of(content, DeckCard(id)))
    return item


def with_price_in_text(item: MenuItem) -> MenuItem:
    """Only a shop has a place of its own for prices."""
    return replace(item, text=f"Pay {item.price} gold. {item.text}".strip()) if item.price else item


def option_steps(option: OptionSpec, price: int | None) -> list[RunStep]:
    return [*([RunStep(steps.PAY_GOLD, (price,))] if price else []), RunStep(option.code)]
