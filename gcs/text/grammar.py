"""The small rules of English that rules text needs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Final

from gcs.model.specs import Rational
from gcs.text.spans import plain

_IRREGULAR: Final = {"be": "is", "have": "has", "can": "can", "cannot": "cannot", "would": "would"}
_PLURALS: Final = {
    **{"mouse": "mice", "goose": "geese", "ox": "oxen", "sheep": "sheep", "child": "children"},
    **{"man": "men", "woman": "women", "wife": "wives", "wolf": "wolves", "thief": "thieves"},
}
_ORDINALS: Final = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)


def numeral(number: Rational) -> str:
    return str(number) if Fraction(number).denominator == 1 else f"{float(number):g}"


def join_words(*parts: str) -> str:
    return " ".join(part for part in parts if part)


def id_in_words(id: str) -> str:
    return re.sub(r"\bhp\b", "HP", id.replace("_", " "))


def with_article(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    if plain(noun).startswith("The "):
        return noun
    is_vowel = re.match(r"(?!uni[tq]|use|one\b)[aeiou]|x\b|hour", plain(noun).lower())
    return f"{'an' if is_vowel else 'a'} {noun}"


def plural(word: str) -> str:
    for one, many in _PLURALS.items():
        if found := re.search(rf"\b(?i:{one[0]}){one[1:]}$", word):
            return word[: found.start() + 1] + many[1:]
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def conjugate(verb: str, is_plural: bool) -> str:
    """A verb, with whatever follows it, in the present tense. "You" counts as plural."""
    first, _, rest = verb.partition(" ")
    if is_plural:
        return join_words("are" if first == "be" else first, rest)
    return join_words("does" if first == "do" else _IRREGULAR.get(first) or plural(first), rest)


def possessive(owner: str) -> str:
    return {"you": "your", "it": "its"}.get(owner, f"{owner}'s")


def ordinal(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def times_in_words(count: str) -> str:
    return {"1": "once", "2": "twice"}.get(count, f"{count} times")


def join_list(parts: Sequence[str], joiner: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    *first, last = parts
    is_long = any(mark in part for part in first for mark in (",", " if ", " and ", " or "))
    return f"{', '.join(first)}{',' * is_long} {joiner} {last}"
