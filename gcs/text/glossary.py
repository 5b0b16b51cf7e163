"""The keywords of rules text, explained for players."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from gcs.model.content import Content
from gcs.text.rules import status_text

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


def keywords(energy: str = "energy") -> dict[str, str]:
    """`energy` is what the rule set calls it."""
    return {
        energy.capitalize() if word == "Energy" else word: meaning.replace("energy", energy)
        for word, meaning in KEYWORDS.items()
    }


@lru_cache(2)
def glossary(content: Content, energy: str = "energy") -> Mapping[str, str]:
    """Every word that a card or an intent may use, with its meaning."""
    statuses = content.statuses.values()
    texts = {one.name: status_text(content, one, energy=energy) for one in statuses}
    return keywords(energy) | texts
