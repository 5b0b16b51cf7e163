"""The words that rules text leans on, explained for players."""

from typing import Final

KEYWORDS: Final = {
    "Armor": "Absorbs attacks and damage before HP is lost. It usually goes as your turn starts.",
    "Energy": "Pays for cards. It comes back as your turn starts.",
    "Ethereal": "If it is still in your hand when your turn ends, it is exhausted.",
    "Exhaust": "An exhausted card is out for the rest of this battle.",
    "Innate": "It starts the battle on top of your draw pile.",
    "Intent": "What an enemy will do if you end the turn now, worked out by the real rules.",
    "Power": "Once played, it stays in play for the rest of this battle.",
    "Retain": "It stays in your hand when your turn ends.",
    "Unplayable": "It cannot be played.",
    "X": "A card that costs X spends all your energy, and X is how much that was.",
}
