"""Rewards: the three built-in kinds and an author's own, with what each offers and does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from gcs.base.value_classes import value_class
from gcs.content.definitions.encounters import RewardsDef
from gcs.engine.hooks import hooked
from gcs.engine.seats import turn_energy
from gcs.model.campaign_specs import OptionSpec
from gcs.model.commands import RewardKind, TakeReward
from gcs.model.loadout import Boost, DeckCard, Mod
from gcs.model.rng import Rng
from gcs.model.state import State
from gcs.run import steps
from gcs.run.faces import CardFace
from gcs.run.menu import MenuItem
from gcs.run.options import option_item, option_steps, options_at, why_barred, with_price_in_text
from gcs.run.out_of_battle import hero_of
from gcs.run.progress import RewardRoll
from gcs.run.state import RunState
from gcs.run.steps import RunStep

SKIP: Final = TakeReward("skip")
_OFF: Final = "This encounter does not offer it."
_FEWEST_TURNS: Final = 3
_MOST_TURNS: Final = 6
"""The energy reward lists what so many turns give."""


@value_class
class Offer:
    kind: RewardKind
    title: str
    text: str
    unavailable: str = ""
    """Why it cannot be taken, if it cannot."""
    options: tuple[CardFace, ...] = ()
    becomes: tuple[CardFace, ...] = ()


class RewardRules(NamedTuple):
    offer: Callable[[RunState, RewardRoll], Offer]
    take: Callable[[RunState, RewardRoll, int], list[RunStep]]
    """Is given the index of the option."""


def draw_different(rng: Rng, stream: str, pool: Sequence[str], count: int) -> list[str]:
    """An id with more copies in the pool comes up more often, but never twice."""
    drawn: list[str] = []
    while pool and len(drawn) < count:
        drawn.append(taken := pool[rng.below(stream, len(pool))])
        pool = [id for id in pool if id != taken]
    return drawn


def roll_rewards(run: RunState) -> RewardRoll:
    rewards, rng = _settings(run), Rng(run.seed)
    if not rewards.enabled:
        return RewardRoll((), ())
    stream = f"rewards/{run.floor}" + f"/{run.battle.rng.seed}" * bool(run.progress.fight)
    count = rewards.offer
    if "cards_offered" in run.content.heard:
        state = hero_of(run)
        count = hooked(state, "cards_offered", state.seats[0].hero, count)
    cards = draw_different(rng, f"{stream}/cards", run.reward_pool, count)
    return RewardRoll(tuple(cards), _discounts(run, rng, f"{stream}/discounts"))


def _discounts(run: RunState, rng: Rng, stream: str) -> tuple[int, ...]:
    deck, discount = run.loadout.deck, _settings(run).discount
    faces = {card: CardFace.of(run.content, card) for card in set(deck)}
    dear = {card for card, face in faces.items() if face.cost and "unplayable" not in face.tags}
    costly = [place for place, card in enumerate(deck) if card in dear]
    if read := run.battle.encounter.discountable:
        state = hero_of(run)
        cards, allowed = list(state.cards.values()), read(state, state.frame_for())
        costly = [place for place in costly if cards[place] in allowed]
    # Different cards come first: three copies of one would be no choice.
    rng.shuffle(stream, costly)
    different = list({deck[place]: place for place in costly}.values())
    ranked = different + [place for place in costly if place not in different]
    return tuple(ranked[: discount.offer * discount.enabled])


def _settings(run: RunState) -> RewardsDef:
    return run.battle.encounter.definition.rewards


def _offer_card(run: RunState, roll: RewardRoll) -> Offer:
    return Offer(
        "card",
        "Card",
        "Add one of these cards to your deck.",
        "" if roll.cards else "This encounter has no cards to offer.",
        tuple(CardFace.of(run.content, DeckCard(id)) for id in roll.cards),
    )


def _take_card(run: RunState, roll: RewardRoll, option: int) -> list[RunStep]:
    return [RunStep(steps.ADD_CARD, (roll.cards[option],))]


def _next_boost(run: RunState) -> Boost:
    energy = _settings(run).energy
    alike = sum(boost.every == energy.every for boost in run.loadout.boosts)
    return Boost(energy.amount, energy.every, alike % energy.every, energy.draw)


def _offer_energy(run: RunState, roll: RewardRoll) -> Offer:
    boost = _next_boost(run)
    first = [boost.offset + 1 + boost.every * step for step in range(3)]
    turns = "every turn" if boost.every == 1 else f"on turns {', '.join(map(str, first))} and so on"
    cards = f" and draw {boost.draw} more card{'s' * (boost.draw > 1)}" * bool(boost.draw)
    text = f"Gain {boost.amount} more energy{cards} {turns}, for the rest of the run."
    shown, state = range(1, min(max(boost.every, _FEWEST_TURNS), _MOST_TURNS) + 1), hero_of(run)
    now = _energy_by_turn(run, state, shown)
    state.seats[0].boosts += (boost,)
    then = _energy_by_turn(run, state, shown)
    text += f" Turns 1 to {shown[-1]} now give {now}, and would give {then}."
    return Offer("energy", "Energy", text, "" if _settings(run).energy.enabled else _OFF)


def _energy_by_turn(run: RunState, state: State, turns: range) -> str:
    amounts, seat, state.rules = [], state.seats[0], run.battle.rules
    for turn in turns:
        state.turn = seat.turns = turn
        amounts.append(str(turn_energy(state, seat)))
    return "/".join(amounts)


def _take_energy(run: RunState, roll: RewardRoll, option: int) -> list[RunStep]:
    return [RunStep(steps.BOOST_ENERGY, tuple(_next_boost(run)))]


def _offer_discount(run: RunState, roll: RewardRoll) -> Offer:
    discount = _settings(run).discount
    which = "that it can go on" if discount.among else "in your deck"
    why_not = f"No card {which} still costs anything." if discount.enabled else _OFF
    cards = [run.loadout.deck[place] for place in roll.discounts]

    def discounted(card: DeckCard) -> DeckCard:
        better = run.content.cards[card.id].upgrade if discount.upgrade else None
        return DeckCard(
            better or card.id, (*card.mods, Mod("add", "cost", -discount.amount, "run"))
        )

    return Offer(
        "discount",
        "Discount",
        f"One of these cards {'is upgraded and ' * discount.upgrade}costs {discount.amount} less, "
        "for the rest of the run.",
        "" if roll.discounts else why_not,
        tuple(CardFace.of(run.content, card) for card in cards),
        tuple(CardFace.of(run.content, discounted(card)) for card in cards),
    )


def _take_discount(run: RunState, roll: RewardRoll, option: int) -> list[RunStep]:
    discount, place = _settings(run).discount, roll.discounts[option]
    upgrading = [RunStep(steps.UPGRADE_BY_CHOICE, card=place)] * discount.upgrade
    return [*upgrading, RunStep(steps.DISCOUNT_CARD, (discount.amount,), place)]


REWARDS: Final[Mapping[RewardKind, RewardRules]] = {
    "card": RewardRules(_offer_card, _take_card),
    "energy": RewardRules(_offer_energy, _take_energy),
    "discount": RewardRules(_offer_discount, _take_discount),
}


def offers(run: RunState) -> tuple[Offer, ...]:
    """One for each built-in kind, and then the author's own, while there is a reward to take."""
    if run.reward_roll is None or run.public_stage != "reward":
        return ()
    usual = [rules.offer(run, run.reward_roll) for rules in REWARDS.values()]
    if "can_choose" in run.content.heard:
        state = hero_of(run)
        usual = [
            replace(one, unavailable=one.unavailable or why_barred(state, one.kind))
            for one in usual
        ]
    own = (with_price_in_text(item) for item in _own_items(run).values())
    return (*usual, *(Offer(one.word, one.name, one.text, one.unavailable) for one in own))


def _own_options(run: RunState) -> dict[str, OptionSpec]:
    return options_at(run, "reward", run.battle.encounter.offers) if _settings(run).enabled else {}


def _own_items(run: RunState) -> dict[str, MenuItem]:
    options = _own_options(run)
    return {id: option_item(hero_of(run), 0, option) for id, option in options.items()}


def takeable(offered: Sequence[Offer]) -> list[TakeReward]:
    available = (offer for offer in offered if not offer.unavailable)
    return [
        *(TakeReward(one.kind, n) for one in available for n in range(len(one.options) or 1)),
        SKIP,
    ]


def steps_for(run: RunState, command: TakeReward) -> list[RunStep]:
    assert run.reward_roll is not None
    kind, is_on = command.kind, _settings(run).enabled
    taken = steps.announcing(run.content.heard if is_on else (), "reward_taken", kind)
    if kind in REWARDS:
        *first, last = REWARDS[kind].take(run, run.reward_roll, command.option)
        return [*first, *steps.followed_by(last, taken)]
    if kind == SKIP.kind:
        return taken
    return option_steps(_own_options(run)[kind], _own_items(run)[kind].price) + taken
