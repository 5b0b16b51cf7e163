"""Every sign that the game's screens use, each with its one meaning. The glossary lists them."""

from __future__ import annotations

from typing import Final, NamedTuple


class Sign(NamedTuple):
    glyph: str
    style: str
    meaning: str


INTENTS: Final = {
    "attack": Sign("▲", "danger", "An attack. The number is each hit's size, before armor."),
    "debuff": Sign("⊖", "secondary", "It gives your side a harmful status."),
    "defend": Sign("◆", "info", "Armor. In an intent, it gains some or gives some."),
    "buff": Sign("⊕", "good", "It gives its own side a helpful status."),
    "heal": Sign("♥", "good", "HP. In an intent, it restores some."),
    "summon": Sign("*", "heading", "It calls in another enemy."),
    "cards": Sign("≡", "secondary", "It meddles with your cards."),
    "flee": Sign("⇐", "heading", "It leaves the battle."),
    "special": Sign("!", "heading", "It does something else: inspect it to see what."),
    "idle": Sign("–", "muted", "It does nothing this turn."),
}
STOPPED: Final = Sign("Ø", "muted", "It is kept from making its move.")
STOPS: Final = {
    "battle": Sign("†", "text", "A battle."),
    "elite": Sign("‡", "danger", "An elite: a harder battle."),
    "event": Sign("¶", "secondary", "An event: a meeting, and a choice."),
    "rest": Sign("⌂", "good", "A rest."),
    "shop": Sign("$", "info", "A shop."),
    "boss": Sign("Ω", "danger", "The boss, at the end of the act."),
}
HERE: Final = Sign("@", "accent", "Where you are.")
RARITIES: Final = {
    "uncommon": Sign("☆", "heading", "An uncommon card."),
    "rare": Sign("★", "heading", "A rare card."),
}
IN_PLAY: Final = {
    "enchantment": Sign("§", "secondary", "An enchantment."),
    "ritual": Sign("◎", "secondary", "A ritual."),
    "equipment": Sign("Ψ", "info", "Equipment."),
    "trap": Sign("▒", "danger", "A trap."),
}
EMPTY_SLOT: Final = Sign("□", "muted", "An empty slot of a zone.")
NUMBERS: Final = (
    Sign("●", "accent", "Energy: what you have, or what a card costs."),
    Sign("○", "muted", "Energy that you have spent."),
    Sign("×", "text", "Times: 4×3 is three hits of 4."),
    Sign("→", "accent", "What the number would become."),
    Sign("↑", "good", "Better than the printed number."),
    Sign("↓", "danger", "Worse than the printed number."),
    Sign("?", "heading", "A draw or a choice could change it."),
)
