"""The hero between battles: a battle state with no enemies, on which the real engine runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from gcs.api.handles import relic_badge
from gcs.engine.setup import NO_ENCOUNTER, new_state
from gcs.model.content import Content
from gcs.model.loadout import DeckCard, Loadout
from gcs.model.state import State


def camp(content: Content, loadout: Loadout, seed: int = 0) -> State:
    state = new_state(content, NO_ENCOUNTER, seed, loadout, shuffle=False)
    if loadout.max_hp and not loadout.hp:
        # To a new battle, no HP means HP that is still to be rolled.
        hero = state.seats[0].hero
        hero.hp, hero.max_hp, hero.alive = 0, loadout.max_hp, False
    return state


def distinct(loadout: Loadout) -> Iterator[tuple[int, DeckCard]]:
    """The first copy of each different card in the deck, with its place."""
    return ((loadout.deck.index(card), card) for card in dict.fromkeys(loadout.deck))


def changes(content: Content, before: Loadout, after: Loadout) -> tuple[str, ...]:
    """What became of the hero, as sentences."""
    lines = [
        f"You {'gain' if change > 0 else 'lose'} {abs(change)} {noun}."
        for noun, change in (
            ("max HP", after.max_hp - before.max_hp),
            ("HP", after.hp - before.hp),
            ("gold", after.gold - before.gold),
        )
        if change
    ]
    for badge in (relic_badge(content, id) for id in after.relics if id not in before.relics):
        lines.append(f"You gain the relic {badge.name}. {badge.text}".strip())
    old, new, cards = Counter(before.deck), Counter(after.deck), content.cards
    gained = [card.id for card in (new - old).elements()]
    for lost in (cards[card.id] for card in (old - new).elements()):
        if lost.id in gained:
            gained.remove(lost.id)
            lines.append(f"{lost.name} is changed.")
        elif lost.upgrade in gained:
            gained.remove(lost.upgrade)
            lines.append(f"{lost.name} is upgraded.")
        else:
            lines.append(f"{lost.name} leaves your deck.")
    return (*lines, *(f"{cards[id].name} joins your deck." for id in gained))
