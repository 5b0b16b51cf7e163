"""The page behind `?`."""

from __future__ import annotations

from itertools import zip_longest
from typing import Final

from textual.content import Content

from gcs.model import content as model
from gcs.tui.dialogs.page import Page
from gcs.tui.paint.layout import BLANK

_KEYS: Final = (
    (("1-9 0", "pick a card; again plays it"), ("i", "inspect anything")),
    (("↑↓ tab", "the next card"), ("p", "the piles")),
    (("← →", "the next target"), ("d", "your deck and relics")),
    (("enter", "play the card, or confirm"), ("l", "the battle log")),
    (("esc", "put the card down; close"), ("v", "view the map")),
    (("e", "end the turn"), ("m", "the Game Card Monitor")),
    (("u", "undo, back to a draw or roll"), ("c", "the card library")),
    (("h", "a hint for this turn"), ("g", "the glossary")),
    (("s  t", "animation speed; night or day"), ("o", "the menu and settings")),
    (("ctrl+p", "search the commands"), ("a", "attack, or use an ability")),
    (("f", "pick an item; enter uses it"), ("q", "quit; the run is saved")),
    (("← →", "no card: read an enemy's rule"), ("r", "your relics, with their rules")),
)
_DUEL_KEYS: Final = (
    ("1-9 0", "pick a card; again plays it. In a choice, tick it."),
    ("a", "pick your next attacker"),
    ("u  f", "pick your next minion with an ability; your next item"),
    ("← →", "the next target; with nothing picked, read the next thing in play"),
    ("enter", "play, attack, use or confirm"),
    ("esc", "put down what is picked"),
    ("e", "end the turn"),
    ("z  h", "undo, if nothing hidden could have answered; a hint"),
    ("i", "inspect anything, with its enchantments in order"),
    ("p  l", "the graveyards and other piles; the log"),
    ("m", "the Monitor, which keeps the other seat's secrets"),
    ("o  q", "the menu and settings; quit, with the duel saved"),
)


def help_page(content: model.Content, is_duel: bool) -> Page:
    return Page("How to play", _duel_help() if is_duel else _run_help(content), "?")


def _key(key: str, use: str, *, columns: int = 8) -> Content:
    return Content.assemble((f"{key:<{columns}}", "accent bold"), use)


def _heading(text: str) -> Content:
    return Content.styled(text, "heading bold underline")


def _run_help(content: model.Content) -> list[Content]:
    has_use = {
        "a": any(one.attack is not None or one.ability for one in content.units.values()),
        "f": bool(content.items),
        "v": any(one.has_map for one in content.campaigns.values()),
    }
    columns = (
        [one for one in side if has_use.get(one[0], True)] for side in zip(*_KEYS, strict=True)
    )
    rows = zip_longest(*columns, fillvalue=("", ""))
    return [
        _heading("Keys"),
        *(_key(key, f"{use:<34}") + _key(*other, columns=3) for (key, use), other in rows),
        BLANK,
        _heading("Reading the field"),
        Content(
            "An intent is exactly what will happen if you end the turn now. Pick a card to see, "
            "after each →, what it would change. ↑ and ↓ mark a number better or worse than "
            "printed. ● is energy, ◆ is armor, and g explains the rest."
        ),
        BLANK,
        _heading("Mouse"),
        Content(
            "Drag a card onto its target, or click one and then the other. Right-click anything "
            "to inspect it. The hints along the bottom are buttons, and Menu has the rest."
        ),
    ]


def _duel_help() -> list[Content]:
    return [
        *(_key(key, use) for key, use in _DUEL_KEYS),
        BLANK,
        Content("▲ is attack, ♥ is HP, § an enchantment, ◎ a ritual, Ψ equipment and ▒ a trap."),
        Content("Each → shows what would happen if no hidden card answered."),
        BLANK,
        Content(
            "With a mouse, drag a card or a minion onto its target, or click one and then the "
            "other. A minion's ability is the button in its foot. Right-click anything to "
            "inspect it."
        ),
    ]
