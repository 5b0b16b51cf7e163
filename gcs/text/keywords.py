"""A keyword as a card prints it: "Sift 3"."""

from __future__ import annotations

import re
from collections.abc import Mapping

from gcs.model.mechanic_specs import KeywordSpec
from gcs.text.spans import marked


def _template(keyword: KeywordSpec) -> str:
    return keyword.definition.text or keyword.name + " {n}" * ("n" in keyword.uses)


def term_of(keyword: KeywordSpec) -> str:
    """The words that stand for it in text, and that its help is found by."""
    template = _template(keyword)
    if keyword.name in template:
        return keyword.name
    pieces = (piece.strip(" .,:;") for piece in re.split(r"\{\w+\}", template))
    return max(pieces, key=len) or keyword.name


def with_figures(text: str, figures: Mapping[str, str]) -> str:
    """A number that is not given is a capital letter."""
    return re.sub(r"\{(\w+)\}", lambda found: figures.get(found[1], found[1].upper()), text)


def printed(keyword: KeywordSpec, figures: Mapping[str, str]) -> str:
    before, term, after = _template(keyword).removesuffix(".").partition(term_of(keyword))
    usual = {name: str(value) for name, value in keyword.definition.params.items()} | {**figures}
    return (
        with_figures(before, usual)
        + marked(term, "keyword" if term else "")
        + with_figures(after, usual)
    )
