"""Marks inside rules text. They are control characters, which loaded content never contains."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

Mark: TypeAlias = Literal["", "better", "worse", "keyword"]

_OPENERS: Final[dict[Mark, str]] = {"better": "\x01", "worse": "\x02", "keyword": "\x03"}
_MARKS: Final = {opener: mark for mark, opener in _OPENERS.items()}
_CLOSE: Final = "\x04"


class Span(NamedTuple):
    text: str
    mark: Mark = ""


def marked(text: str, mark: Mark) -> str:
    return f"{_OPENERS[mark]}{text}{_CLOSE}" if mark else text


@lru_cache(1024)
def plain(text: str) -> str:
    return re.sub("[\x01-\x04]", "", text)


@lru_cache(1024)
def spans(text: str) -> tuple[Span, ...]:
    pieces = re.findall("([\x01-\x03]?)([^\x01-\x04]+)", text)
    return tuple(Span(words, _MARKS.get(opener, "")) for opener, words in pieces)


def capitalised(text: str) -> str:
    return re.sub("^([\x01-\x03]?)(.)", lambda found: found[1] + found[2].upper(), text)
