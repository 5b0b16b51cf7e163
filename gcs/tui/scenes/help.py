"""The page behind `?`."""

from __future__ import annotations

from typing import Final

from gcs.battle.glossary import KEYWORDS
from gcs.tui.paint.gauges import INTENTS
from gcs.tui.scenes.base import Host
from gcs.tui.scenes.dialogs import Page
from gcs.tui.text import Line, flow, plain

_KEYS: Final = (
    (("1-9 0", "pick a card; again plays it"), ("i", "inspect anything")),
    (("↑↓ tab", "the next card"), ("p", "piles")),
    (("← →", "the next target"), ("d", "your deck")),
    (("enter", "play the card, or confirm"), ("l", "the battle log")),
    (("esc", "put the card down"), ("m", "the Game Card Monitor")),
    (("e", "end the turn"), ("s", "animation speed")),
    (("u", "undo, back to a draw or roll"), ("t", "night or day")),
    (("?", "this page"), ("q", "quit")),
)


def help_page(host: Host) -> Page:
    lines: list[Line] = [_heading("Keys")]
    for (key, use), (other, other_use) in _KEYS:
        left = ((f"{key:<8}", "lantern bold"), (f"{use:<34}", "bone"))
        lines.append((*left, (f"{other:<3}", "lantern bold"), (other_use, "bone")))
    signs = (((f"{sign} ", f"{pen} bold"), (kind, "bone")) for kind, (sign, pen) in INTENTS.items())
    lines += [
        (),
        _heading("Mouse"),
        plain(
            "Drag a card onto its target, or click the card and then the target. Right-click "
            "anything to inspect it. The hints along the bottom are buttons."
        ),
        (),
        _heading("Reading the field"),
        plain(
            "An intent is exactly what will happen if you end the turn now. Pick a card to see, "
            "after each →, how it would change things. On a card, ↑ and ↓ mark a number that "
            "is better or worse than printed. ● is energy, and ◆ beside HP is armor."
        ),
        *flow(signs, 72),
        (),
        _heading("Keywords"),
        *(((f"{word.capitalize()}  ", "straw"), (text, "bone")) for word, text in KEYWORDS.items()),
    ]
    return Page(host, "How to play", lines, "?")


def _heading(text: str) -> Line:
    return plain(text, "straw bold underline")
