"""The three-way reward: what is on offer after a win, and what taking it does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

from gcs.api.handles import CardFace
from gcs.model.commands import RewardKind, TakeReward
from gcs.model.content import Content
from gcs.model.loadout import Boost, DeckCard, Loadout, Mod, with_mod
from gcs.model.rng import Rng
from gcs.model.specs import EncounterSpec


@dataclass(frozen=True)
class Offer:
    kind: RewardKind
    title: str
    text: str
    unavailable: str = ""
    """Why it cannot be taken, if it cannot."""
    options: tuple[CardFace, ...] = ()


class RewardRoll(NamedTuple):
    """What was drawn for one reward screen."""

    cards: tuple[str, ...]
    discounts: tuple[int, ...]
    """Places in the deck."""


_OFF: Final = "This encounter does not offer it."


def draw_different(rng: Rng, stream: str, pool: Sequence[str], count: int) -> list[str]:
    """An id with more copies in the pool comes up more often, but never twice."""
    drawn: list[str] = []
    while pool and len(drawn) < count:
        drawn.append(pool[rng.below(stream, len(pool))])
        pool = [id for id in pool if id != drawn[-1]]
    return drawn


def roll_rewards(
    content: Content,
    encounter: EncounterSpec,
    pool: Sequence[str],
    loadout: Loadout,
    rng: Rng,
    floor: int,
) -> RewardRoll:
    rewards = encounter.definition.rewards
    cards = draw_different(rng, f"rewards/{floor}/cards", pool, rewards.offer)
    faces = [CardFace.of(content, kept) for kept in loadout.deck]
    costly = [
        place for place, face in enumerate(faces) if face.cost and "unplayable" not in face.tags
    ]
    # Different cards come first: three copies of one would be no choice.
    rng.shuffle(f"rewards/{floor}/discounts", costly)
    different = list({loadout.deck[place]: place for place in costly}.values())
    ranked = different + [place for place in costly if place not in different]
    count = rewards.discount.offer if rewards.discount.enabled else 0
    return RewardRoll(tuple(cards), tuple(ranked[:count]))


def offers(
    content: Content, encounter: EncounterSpec, loadout: Loadout, reward_roll: RewardRoll
) -> tuple[Offer, Offer, Offer]:
    rewards = encounter.definition.rewards
    boost = _next_boost(encounter, loadout)
    first = [boost.offset + 1 + boost.every * step for step in range(3)]
    turns = "every turn" if boost.every == 1 else f"on turns {', '.join(map(str, first))} and so on"
    no_discount = "No card in your deck still costs anything." if rewards.discount.enabled else _OFF
    return (
        Offer(
            "card",
            "Card",
            "Add one of these cards to your deck.",
            "" if reward_roll.cards else "This encounter has no cards to offer.",
            tuple(CardFace.of(content, DeckCard(id)) for id in reward_roll.cards),
        ),
        Offer(
            "energy",
            "Energy",
            f"Gain {boost.amount} more energy {turns}, for the rest of the run.",
            "" if rewards.energy.enabled else _OFF,
        ),
        Offer(
            "discount",
            "Discount",
            f"One of these cards costs {rewards.discount.amount} less, for the rest of the run.",
            "" if reward_roll.discounts else no_discount,
            tuple(CardFace.of(content, loadout.deck[place]) for place in reward_roll.discounts),
        ),
    )


def takeable(encounter: EncounterSpec, reward_roll: RewardRoll) -> list[TakeReward]:
    return [
        *(TakeReward("card", option) for option in range(len(reward_roll.cards))),
        *([TakeReward("energy")] if encounter.definition.rewards.energy.enabled else []),
        *(TakeReward("discount", option) for option in range(len(reward_roll.discounts))),
        TakeReward("skip"),
    ]


def take(
    command: TakeReward, encounter: EncounterSpec, loadout: Loadout, reward_roll: RewardRoll
) -> Loadout:
    deck = list(loadout.deck)
    if command.kind == "energy":
        return loadout._replace(boosts=(*loadout.boosts, _next_boost(encounter, loadout)))
    if command.kind == "card":
        deck.append(DeckCard(reward_roll.cards[command.option]))
    elif command.kind == "discount":
        place = reward_roll.discounts[command.option]
        cheaper = Mod("add", "cost", -encounter.definition.rewards.discount.amount, "run")
        deck[place] = DeckCard(deck[place].id, with_mod(deck[place].mods, cheaper))
    return loadout._replace(deck=tuple(deck))


def _next_boost(encounter: EncounterSpec, loadout: Loadout) -> Boost:
    energy = encounter.definition.rewards.energy
    alike = sum(boost.every == energy.every for boost in loadout.boosts)
    return Boost(energy.amount, energy.every, alike % energy.every)
