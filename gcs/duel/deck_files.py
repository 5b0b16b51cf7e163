"""`.deck` files: one card name a line, top card first."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from gcs.base.position import Position
from gcs.content import bundled
from gcs.content.diagnostics import Report, nearest
from gcs.content.fields import normalized_name
from gcs.content.limits import DECK_SIZE
from gcs.content.reader import read_lines
from gcs.content.source import Scalar
from gcs.model.content import Content
from gcs.model.specs import RulesetSpec


class DeckFile(NamedTuple):
    path: Path
    names: list[Scalar]
    """As typed, one for each card."""


def read_deck_file(path: Path, report: Report) -> DeckFile:
    """Blank lines and `#` comments are skipped. `3 Name`, `3x Name` and `Name x3` repeat."""
    names: list[Scalar] = []
    for line in read_lines(path, report):
        text = re.sub(r"(^|\s)#.*", "", line).strip(" ,;")
        text = text[1:-1] if len(text) > 1 and text[0] == text[-1] == '"' else text
        counted = re.fullmatch(r"([0-9]{1,6}) ?[x×]? (.+)|(.+?) [x×] ?([0-9]{1,6})", text)
        name, copies = text, 1
        if counted:
            name, copies = counted[2] or counted[3], int(counted[1] or counted[4])
        if len(names) + copies > DECK_SIZE:
            report.error(
                line.position, f"this deck passes the deck size limit of {DECK_SIZE:,} cards"
            )
            break
        if name:
            names += [Scalar(name.strip(), line.position)] * copies
    return DeckFile(path, names)


class CardNames:
    """The cards that a deck can name: its rule set's, and the author's own, which come first."""

    def __init__(self, content: Content, rulesets: Iterable[RulesetSpec]) -> None:
        folders = tuple(map(str, bundled.folders()))
        own = [
            id
            for id, card in content.cards.items()
            if not card.definition.position.file.startswith(folders)
        ]
        cards = [content.cards[id] for id in (*(id for one in rulesets for id in one.cards), *own)]
        self._cards = {
            normalized_name(word): card for card in cards for word in (card.id, card.name)
        }

    def find(self, name: str) -> str | None:
        card = self._cards.get(normalized_name(name))
        return None if card is None else card.id

    def hint(self, name: str) -> str:
        near = nearest(normalized_name(name), self._cards)
        return f"did you mean '{self._cards[near].name}'?" if near else ""

    def resolve(self, deck: DeckFile, report: Report) -> list[Scalar]:
        """The ids of the deck's cards, each at its line. Unknown names are reported."""
        ids = []
        for name in deck.names:
            if (id := self.find(name)) is None:
                report.error(name.position, f"unknown card '{name}'", self.hint(name))
            else:
                ids.append(Scalar(id, name.position))
        return ids


def start_of(deck: DeckFile) -> Position:
    return Position(str(deck.path), 1, 1)
