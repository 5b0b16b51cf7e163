"""Which of the built-in keywords and kinds of intent a game has any use for."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Final

from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.specs import Code
from gcs.text import rules
from gcs.text.glossary import keyword_help, keywords

_INTENTS_OF_VERBS: Final = {
    "attack": ("attack",),
    "damage": ("attack",),
    "lose_hp": ("attack",),
    "armor": ("defend",),
    "heal": ("heal",),
    "apply": ("buff", "debuff"),
    "flee": ("flee",),
}


@cached_in_content(2)
def keywords_in_use(content: Content, energy: str = "energy") -> Mapping[str, str]:
    text = " ".join(_texts(content))
    energy_word = content.game.words(energy).lower()
    return {
        word: meaning
        for word, meaning in keywords(content, energy).items()
        if word.lower() == energy_word or re.search(rf"\b{re.escape(word)}(s|ed)?\b", text, re.I)
    }


def _texts(content: Content) -> Iterator[str]:
    for card in (*content.cards.values(), *content.items.values()):
        yield from (rules.card_text(content, card), card.type, *card.tags)
        yield "X" * card.is_x + " charges" * bool(card.charges)
    for unit in content.units.values():
        yield rules.unit_text(content, unit)
        yield "action" * (unit.attack is not None) + " ability action" * bool(unit.ability)
    for graph in content.flowgraphs.values():
        yield "intent"
        yield from (rules.move_text(content, one) for one in graph.nodes.values() if one.code)
    yield from (rules.status_text(content, one) for one in content.statuses.values())
    yield from (rules.relic_text(content, one) for one in content.relics.values())
    yield from (rules.encounter_text(content, one) for one in content.encounters.values())
    yield from (keyword_help(content, one) for one in content.keywords.values())
    yield "graveyard" * any(card.minion for card in content.cards.values())


def intents_in_use(content: Content) -> set[str]:
    """A move that is stopped is idle, and any step may turn out special."""
    moves = [one.code for graph in content.flowgraphs.values() for one in graph.nodes.values()]
    codes: list[Code] = [code for code in moves if code]
    steps = {(step.verb, step.intent) for code in codes for _, step in code.ops if step}
    if any(verb in content.keywords or "." in verb for verb, _ in steps):
        steps |= {
            (step.verb, step.intent) for c in content.codes.values() for _, step in c.ops if step
        }
    kinds = {kind for verb, own in steps for kind in (own, *_INTENTS_OF_VERBS.get(verb, ()))}
    return kinds | {"special", "idle"} if codes else set()
