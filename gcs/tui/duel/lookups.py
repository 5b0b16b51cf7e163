"""What can be looked up in a duel: each piece, the piles, and the keys."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs.tui.canvas import Spot
from gcs.tui.duel.views import DuelView, Fighter
from gcs.tui.entries import card_lines, unit_lines
from gcs.tui.paint.cards import rules_text
from gcs.tui.scenes.dialogs import Entry
from gcs.tui.scenes.gallery import Shelf
from gcs.tui.text import Line, join, plain

_KEYS: Final = (
    ("1-9 0", "pick a card; again plays it. In a choice, tick it."),
    ("a", "pick your next attacker"),
    ("u", "pick your next minion with an ability"),
    ("← →", "the next target; with nothing picked, read the next piece"),
    ("enter", "play, attack, use or confirm"),
    ("esc", "put down what is picked"),
    ("e", "end the turn"),
    ("i", "inspect anything, with its enchantments in order"),
    ("p  l", "the graveyards and other piles; the log"),
    ("m", "the Monitor, which keeps the other seat's secrets"),
    ("o  q", "the menu and settings; quit, with the duel saved"),
)
MANUAL: Final[tuple[Line, ...]] = (
    *(((f"{key:<8}", "lantern bold"), (use, "bone")) for key, use in _KEYS),
    (),
    plain("▲ is attack, ♥ is HP, + an enchantment, ○ a ritual, † equipment and ▒ a trap."),
    (),
    plain(
        "With a mouse, drag a card or a minion onto its target, or click one and then the other. "
        "A minion's ability is the button in its foot. Right-click anything to inspect it."
    ),
)


def entries(view: DuelView, glossary: Mapping[str, str]) -> list[Entry]:
    found = []
    for side, pen in ((view.far, "straw"), (view.near, "moss")):
        for one in (side.hero, *side.minions):
            spot = Spot("piece", one.unit.uid)
            found.append(Entry(one.unit.name, pen, spot, _fighter_lines(one, glossary)))
        for slot in side.slots:
            lines = [*card_lines(slot.card, glossary), plain(f"Charges left: {slot.charges}")]
            found.append(Entry(slot.card.name, pen, Spot("piece", slot.card.uid), lines))
    return found + [
        Entry(card.name, "bone", Spot("card", index), card_lines(card, glossary))
        for index, card in enumerate(view.held)
    ]


def _fighter_lines(one: Fighter, glossary: Mapping[str, str]) -> list[Line]:
    name, health, *rest = unit_lines(one.unit._replace(attack=None, enchantments=()), glossary)
    facts = [f"Attack {one.attack}"] * (one.attack is not None)
    facts += [f"ability costs {one.ability_cost}"] * (one.ability_cost is not None)
    facts += ["ready"] * one.ready
    lines = [name, health, join(map(plain, facts), " · "), *rest]
    if one.enchantments:
        lines += [(), plain("Enchantments, in the order that they apply", "ash underline")]
    for place, card in enumerate(one.enchantments, 1):
        lines.append(plain(f"{place}. {card.name}  ", "plum bold") + rules_text(card))
    return lines


def summary(view: DuelView, uid: int | None) -> Line:
    """One piece, in a line or two."""
    if one := view.fighter(uid):
        worn = [card.name for card in one.enchantments] + [s.name for s in one.unit.statuses]
        about = (plain(", ".join(worn), "plum"), plain(" ".join(one.unit.text.split()), "ash"))
        return join(
            (plain(one.unit.name, "straw bold"), *(line for line in about if line[0][0])), " · "
        )
    for slot in (*view.far.slots, *view.near.slots):
        if slot.card.uid == uid:
            return plain(f"{slot.card.name} · ", "straw bold") + rules_text(slot.card)
    return ()


def shelves(view: DuelView) -> list[Shelf]:
    """The two graveyards come first, the near one before the far."""
    near, far = view.near, view.far
    found = [
        Shelf("Grave", near.graveyard, f"{near.name}'s graveyard, oldest first."),
        Shelf("Their grave", far.graveyard, f"{far.name}'s graveyard, oldest first."),
        Shelf("Deck", view.draw_pile, "Sorted: the order is hidden."),
        Shelf("Spent", near.discarded, f"{near.name}'s discard pile, oldest first."),
        Shelf("Their spent", far.discarded, f"{far.name}'s discard pile, oldest first."),
    ]
    exiled = near.exiled + far.exiled
    return [*found, Shelf("Exile", exiled, "Gone for good, from both seats.")] if exiled else found
