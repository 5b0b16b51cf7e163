"""What a command between battles did to the hero, in sentences."""

from __future__ import annotations

from collections import Counter

from gcs.model.content import Content
from gcs.model.loadout import Loadout
from gcs.run.faces import relic_badge


def news_of(content: Content, before: Loadout, after: Loadout) -> tuple[str, ...]:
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
