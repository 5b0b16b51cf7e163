"""What a command between battles did to the hero, in sentences."""

from __future__ import annotations

from typing import TypeVar

from gcs.engine.resources import starting_amount
from gcs.model.content import Content
from gcs.model.loadout import Loadout
from gcs.run.faces import relic_badge

T = TypeVar("T")


def news_of(content: Content, before: Loadout, after: Loadout) -> tuple[str, ...]:
    lines = [
        f"You {'gain' if change > 0 else 'lose'} {abs(change)} {noun}."
        for noun, change in (
            ("max HP", after.max_hp - before.max_hp),
            ("HP", after.hp - before.hp),
            ("gold", after.gold - before.gold),
            *_resource_changes(content, before, after),
        )
        if change
    ]
    for badge in (relic_badge(content, id) for id in after.relics if id not in before.relics):
        lines.append(f"You gain the relic {badge.name}. {badge.text}".strip())
    lost_relics = (content.relics[id] for id in before.relics if id not in after.relics)
    lines += [f"You lose the relic {relic.name}." for relic in lost_relics]
    lines += [f"{content.items[id].name} is gone." for id in _less(before.items, after.items)]
    for id in _less(after.items, before.items):
        lines.append(f"You gain the item {content.items[id].name}.")
    cards, gained = content.cards, [card.id for card in _less(after.deck, before.deck)]
    for lost in [cards[card.id] for card in _less(before.deck, after.deck)]:
        if lost.id in gained:
            gained.remove(lost.id)
            lines.append(f"{lost.name} is changed.")
        elif better := next((id for id in lost.upgrades if id in gained), None):
            gained.remove(better)
            lines.append(f"{lost.name} is upgraded.")
        else:
            lines.append(f"{lost.name} leaves your deck.")
    return (*lines, *(f"{cards[id].name} joins your deck." for id in gained))


def _less(these: tuple[T, ...], those: tuple[T, ...]) -> list[T]:
    """What is left of `these` once each of `those` has taken one copy. Copies stand together."""
    if these[: len(those)] == those[: len(these)] and len(these) <= len(those) + 1:
        return [*these[len(those) :]]
    left = list(these)
    for one in those:
        if one in left:
            left.remove(one)
    return sorted(left, key=these.index)


def _resource_changes(content: Content, before: Loadout, after: Loadout) -> list[tuple[str, int]]:
    hero, had = content.units[after.hero], dict(before.resources)
    return [
        (resource.name, amount - had.get(id, starting_amount(hero, resource)))
        for id, amount in after.resources
        if not (resource := content.resources[id]).definition.hidden
    ]
