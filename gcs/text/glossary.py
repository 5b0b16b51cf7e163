"""The keywords of rules text, explained for players."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Final, NamedTuple

from gcs.base.words import Words
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.mechanic_specs import KeywordSpec, ResourceSpec, ZoneSpec
from gcs.model.specs import CardSpec
from gcs.text.grammar import join_words
from gcs.text.keywords import term_of, with_figures
from gcs.text.perspective import Perspective
from gcs.text.rules import card_text, choice_text, keyword_text, relic_text, status_text
from gcs.text.spans import plain
from gcs.text.writer import Writer

KEYWORDS: Final = {
    "Armor": "Absorbs attacks and damage before HP is lost. It usually goes as your turn starts.",
    "Ability": "What a minion can do with its action, in place of attacking. Pay N is its cost.",
    "Action": "A minion gets one as your turn starts. Attacking or using its ability spends it.",
    "Charges": "What a ritual, a trap or equipment spends to work. With too few, it does nothing.",
    "Enchantment": "It stays on a minion until that leaves play. Several apply oldest first.",
    "Energy": "Pays for cards. You gain it as your turn starts.",
    "Equipment": "Your hero holds one at a time. It is discarded when its last charge is spent.",
    "Ethereal": "If it is still in your hand when your turn ends, it is exhausted.",
    "Exhaust": "An exhausted card is out for the rest of this battle.",
    "Graveyard": "Where your dead minions lie, oldest first.",
    "Innate": "It starts the battle on top of your draw pile.",
    "Intent": "What an enemy will do if you end the turn now, worked out by the real rules.",
    "Item": "It is used once, for free, and is kept until then. Using one is not playing a card.",
    "Minion": "It stays in play and fights for you. +1/+2 means 1 more attack and 2 more HP.",
    "On play": "This happens when the card is played, but not when it is summoned or raised.",
    "Power": "Once played, it stays in play for the rest of this battle.",
    "Ready": "It can act in the turn that it enters play. Other minions wait a turn.",
    "Retain": "It stays in your hand when your turn ends.",
    "Ritual": "It stays in play and spends charges to work. A new one replaces yours.",
    "Silence": "A silenced minion loses its text, gains, statuses and enchantments.",
    "Trap": "It lies face down, hidden from your opponent, until something springs it.",
    "Unplayable": "It cannot be played.",
    "X": "A card that costs X spends all your energy, and X is how much that was.",
}


@cached_in_content(2)
def keywords(content: Content, energy: str = "energy") -> Mapping[str, str]:
    """`energy` is what the rule set calls it."""
    words = Words(content.game.words.own | ({} if energy == "energy" else {"energy": energy}))
    return {words(word): words(meaning) for word, meaning in KEYWORDS.items()}


@cached_in_content(2)
def glossary(content: Content, energy: str = "energy") -> Mapping[str, str]:
    """Every word that a card or an intent may use, with its meaning."""
    statuses = (one for one in content.statuses.values() if not one.definition.hidden)
    return {
        **keywords(content, energy),
        **{one.name: status_text(content, one, energy=energy) for one in statuses},
        **{one.name: resource_help(one) for one in content.resources.values()},
        **{one.name: zone_help(content, one) for one in content.zones.values()},
        **{term_of(one): keyword_help(content, one) for one in content.keywords.values()},
    }


def keyword_help(content: Content, keyword: KeywordSpec) -> str:
    written = keyword.definition.help
    return keyword_text(content, keyword) if written is None else with_figures(written, {})


def resource_help(resource: ResourceSpec) -> str:
    written = resource.definition
    if written.help is not None:
        return written.help
    lasts = {
        "turn": f"It goes back to {resource.start} as your turn starts.",
        "battle": f"You start each battle with {resource.start}.",
        "run": "You keep it between battles.",
    }
    return join_words(
        lasts[written.lasts],
        f"You gain {written.per_turn} each turn." * bool(written.per_turn),
        f"You can hold up to {written.max}." * bool(written.max),
    )


def zone_help(content: Content, zone: ZoneSpec) -> str:
    written = zone.definition
    if written.help is not None:
        return written.help
    if written.slots is None:
        return "A face-up pile of cards."
    full = "A card that finds no room is discarded."
    if written.when_full:
        steps = Writer(content, Perspective("relic")).clauses(written.when_full)
        full = f"When a card arrives while it is full, {plain(steps)}."
    return f"It holds up to {written.slots} card{'s' * (written.slots != 1)}. {full}"


class Help(NamedTuple):
    """Explains the words of one game's texts."""

    content: Content
    energy: str = "energy"

    def on(self, text: str, *but: str) -> dict[str, str]:
        """The help of all that a text names, and of all that this help names in turn.

        `but` are names that need no help here. Only the text itself is searched for
        words in lower case, such as "armor", since nearly all help uses some of those.
        """
        pattern, meanings = _terms(*self)
        found = {
            word: meaning
            for word, meaning in glossary(*self).items()
            if word not in but
            if re.search(rf"(?<!\w){re.escape(word)}(?!\w)", text, re.IGNORECASE)
        }
        built_in = keywords(*self)
        texts = [text, *(found[word] for word in found if word not in built_in)]
        for one in texts:
            for term in pattern.findall(one):
                if term not in (*found, *but) and meanings[term]() not in found.values():
                    found[term] = meanings[term]()
                    texts += [found[term]] * (term not in built_in)
        return found

    def word(self, name: str) -> str:
        return glossary(*self)[name]


@cached_in_content(2)
def _terms(content: Content, energy: str) -> tuple[re.Pattern[str], dict[str, Callable[[], str]]]:
    """Cards, items and relics count if some step names them. Their text is written on demand."""
    meanings: dict[str, Callable[[], str]] = {}
    for step in content.giving_steps:
        for id in step.named_cards:
            meanings[content.cards[id].name] = partial(choice_text, content, content.cards[id])
        for id in step.named_relics:
            meanings[content.relics[id].name] = partial(relic_text, content, content.relics[id])
    for item in content.items.values():
        meanings[item.name] = partial(_item_help, content, item)
    words = dict(glossary(content, energy))
    for resource in content.resources.values():
        words[resource.definition.singular or resource.name] = words[resource.name]
    meanings |= {word: partial(str, meaning) for word, meaning in words.items()}
    names = "|".join(map(re.escape, sorted(filter(None, meanings), key=len, reverse=True)))
    return re.compile(rf"(?<!\w)({names})(?![\w+])"), meanings


def _item_help(content: Content, item: CardSpec) -> str:
    return f"(item) {plain(card_text(content, item))}"
