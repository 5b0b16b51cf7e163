"""What a player can look up from any screen: help, the glossary and the card library."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from gcs.model.content import Content
from gcs.model.loadout import DeckCard
from gcs.run.faces import CardFace, relic_badge
from gcs.text.glossary import KEYWORDS
from gcs.text.rules import status_text
from gcs.tui import snapshot
from gcs.tui.canvas import Spot
from gcs.tui.paint.chrome import Hint
from gcs.tui.paint.gauges import BADGE_PENS, INTENTS
from gcs.tui.scenes.base import Host, Scene
from gcs.tui.scenes.dialogs import Entry, Inspector, Page
from gcs.tui.scenes.gallery import Gallery, Shelf
from gcs.tui.text import Line, plain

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
    (("?", "this page"), ("q", "quit; the run is saved")),
)
_MEANT: Final = {
    "attack": "It hits. The number is each hit's size, before your armor.",
    "debuff": "It gives your side a harmful status.",
    "defend": "It gains armor, or gives some.",
    "buff": "It gives its own side a helpful status.",
    "heal": "It restores HP.",
    "summon": "It calls in another enemy.",
    "cards": "It meddles with your cards.",
    "flee": "It leaves the battle.",
    "special": "It does something else: inspect it to see what.",
    "idle": "It does nothing this turn.",
}
_KINDS: Final = {"attack": "Attacks", "skill": "Skills", "power": "Powers"}


def help_page(host: Host) -> Page:
    if manual := host.scenes[0].manual:
        return Page(host, "How to play", manual, "?")
    lines: list[Line] = [_heading("Keys")]
    for (key, use), (other, other_use) in _KEYS:
        left = ((f"{key:<8}", "lantern bold"), (f"{use:<34}", "bone"))
        lines.append((*left, (f"{other:<3}", "lantern bold"), (other_use, "bone")))
    lines += [
        (),
        _heading("Reading the field"),
        plain(
            "An intent is exactly what will happen if you end the turn now. Pick a card to see, "
            "after each →, what it would change. ↑ and ↓ mark a number better or worse than "
            "printed. ● is energy, ◆ is armor, and g explains the rest."
        ),
        (),
        _heading("Mouse"),
        plain(
            "Drag a card onto its target, or click one and then the other. Right-click anything "
            "to inspect it. The hints along the bottom are buttons, and Menu has the rest."
        ),
    ]
    return Page(host, "How to play", lines, "?")


def _heading(text: str) -> Line:
    return plain(text, "straw bold underline")


def _content(host: Host) -> Content:
    return host.playing.run.content if host.playing else host.lobby.programme().content


def glossary(host: Host) -> Inspector:
    content = _content(host)
    statuses = sorted(content.statuses.values(), key=lambda status: status.name)
    relics = sorted((relic_badge(content, id) for id in content.relics), key=lambda r: r.name)
    sections = {
        "Keywords": _defined((word, "straw", text) for word, text in KEYWORDS.items()),
        "Intents": _defined(
            (f"{s} {kind}", pen, _MEANT[kind]) for kind, (s, pen) in INTENTS.items()
        ),
        **{
            name: _defined(
                (status.name, BADGE_PENS.get(kind, "straw"), status_text(content, status))
                for status in statuses
                if status.kind == kind
            )
            for name, kind in (
                ("Buffs", "buff"),
                ("Debuffs", "debuff"),
                ("Other statuses", "neutral"),
            )
        },
        "Relics": _defined((relic.name, "straw", relic.text) for relic in relics),
    }
    entries = [Entry(name, "bone", Spot(name), lines) for name, lines in sections.items() if lines]
    return Inspector(host, entries, title="Glossary", opener="g")


def _defined(terms: Iterable[tuple[str, str, str]]) -> list[Line]:
    lines: list[Line] = []
    for word, pen, meaning in terms:
        lines += [((f"{word}  ", f"{pen} bold"), (meaning, "bone")), ()]
    return lines[:-1]


class Library(Gallery):
    """Every card, by kind and then by cost."""

    opener = "c"

    def __init__(self, host: Host) -> None:
        content = _content(host)
        self.other = _shelves(content, upgraded=True)
        self.upgraded = False
        super().__init__(host, _shelves(content, upgraded=False), snapshot.glossary(content))

    def hints(self) -> Sequence[Hint]:
        *first, close = super().hints()
        return (*first, Hint("u", "as found" if self.upgraded else "upgraded", "u"), close)

    def key(self, key: str) -> None:
        if key == "u":
            self.shelves, self.other = self.other, self.shelves
            self.upgraded = not self.upgraded
        else:
            super().key(key)


def _shelves(content: Content, upgraded: bool) -> Sequence[Shelf]:
    cards = [content.cards[id] for id in content.library.cards]
    kinds: dict[str, list[CardFace]] = {name: [] for name in (*_KINDS.values(), "Others")}
    for card in sorted(cards, key=lambda card: (card.is_x, card.cost, card.name)):
        kind = next((name for tag, name in _KINDS.items() if tag in card.tags), "Others")
        kinds[kind].append(CardFace.of(content, DeckCard((upgraded and card.upgrade) or card.id)))
    note = "The card library, upgraded." if upgraded else "The card library, cheapest first."
    shelves = [Shelf(kind, snapshot.cards(faces), note) for kind, faces in kinds.items()]
    return [shelf for shelf in shelves if shelf.cards] or shelves[-1:]


BOOKS: Final[Mapping[str, Callable[[Host], Scene]]] = {"?": help_page, "g": glossary, "c": Library}
