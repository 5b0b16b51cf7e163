"""A game's own words for HP, armor, energy and gold, put into the text that gcs writes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Final, TypeVar

T = TypeVar("T")
USUAL: Final = {"hp": "HP", "armor": "armor", "energy": "energy", "gold": "gold"}
_ANY_USUAL: Final = re.compile(r"\b(HP|[Aa]rmor|[Ee]nergy|[Gg]old)\b")


def has_usual_word(text: str) -> bool:
    return _ANY_USUAL.search(text) is not None


class Words:
    """Rewording twice is the same as once, so any layer may do it."""

    def __init__(self, own: Mapping[str, str] | None = None, kept: Iterable[str] = ()) -> None:
        """`kept` are the author's own phrases, such as a card called Gold Ring."""
        self.own = {key: word for key, word in (own or {}).items() if USUAL.get(key, word) != word}
        self.kept = tuple(sorted(set(kept), key=lambda one: (-len(one), one))) if self.own else ()
        self._new = {_capitalised(USUAL[key]): _capitalised(w) for key, w in self.own.items()}
        self._new |= {USUAL[key]: word for key, word in self.own.items()}
        phrases = "|".join(map(re.escape, (*self.kept, *self._new.values())))
        # After a dot, or in quotes, it is a part of an expression or of a command.
        self._pattern = re.compile(
            rf"(?<!\w)(?:{phrases})(?!\w)|(?<![\w.'])({'|'.join(self._new)})(?![\w'])"
        )

    def __call__(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text) if self.own else text

    def word_for(self, key: str) -> str:
        return self.own.get(key, USUAL[key])

    def with_spans(
        self, text: str, spans: Iterable[tuple[int, int, T]]
    ) -> tuple[str, list[tuple[int, int, T]]]:
        """The new text, and its styled spans, each with its start and its end moved to suit."""
        matches = self._pattern.finditer(text) if self.own else ()
        growth = [(one.end(), len(self._replacement(one)) - len(one[0])) for one in matches]

        def moved(at: int) -> int:
            return at + sum(more for end, more in growth if end <= at)

        return self(text), [(moved(start), moved(end), style) for start, end, style in spans]

    def _replacement(self, found: re.Match[str]) -> str:
        return self._new[found[1]] if found[1] else found[0]


def _capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


USUAL_WORDS: Final = Words()
