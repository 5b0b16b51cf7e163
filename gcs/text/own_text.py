"""An author's own `text`, with the numbers that stand in it."""

from __future__ import annotations

import re
from collections.abc import Mapping

from gcs.content.expression import Expression
from gcs.model.content import Content
from gcs.model.specs import (
    CardSpec,
)
from gcs.text.grammar import numeral
from gcs.text.perspective import Perspective
from gcs.text.spans import Mark, marked
from gcs.text.writer import Adjust, Writer


def live_values(writer: Writer) -> dict[str, str]:
    """Each value as the generated text would show it, if every step that uses it agrees."""
    live = writer.live
    if live is None:
        return {}
    seen: dict[str, set[str]] = {}

    def note(amount: Expression, adjust: Adjust | None) -> tuple[int, Mark] | None:
        now = live(amount, adjust)
        seen.setdefault(amount.source, set()).add(marked(str(now[0]), now[1]) if now else "")
        return now

    writer.with_changes(live=note).sentences(writer.steps)
    return {name: min(shown) for name, shown in seen.items() if len(shown) == 1}


def typed_numbers(content: Content, spec: CardSpec) -> list[tuple[Expression, str]]:
    """The amounts that a hook can change, but that the card's own `text` gives as plain digits."""
    text, hookable = spec.definition.text or "", []
    if not (typed := re.findall(r"(?<![\w.+-])\d+(?![\w%]|\.\d)", text)):
        return []

    def note(amount: Expression, adjust: Adjust | None) -> None:
        if adjust is not None and f"{{{amount.source}}}" not in text:
            hookable.append(amount)

    writer = Writer(content, Perspective("card", spec.values), note, steps=spec.definition.do)
    writer.sentences(writer.steps)
    sizes = ((amount, str(writer.constant_value(amount.tree))) for amount in hookable)
    return [(amount, size) for amount, size in sizes if size in typed]


def filled_in(text: str, perspective: Perspective, live: Mapping[str, str] | None = None) -> str:
    def value(found: re.Match[str]) -> str:
        name = found[1]
        usual = numeral(perspective.numbers[name]) if name in perspective.numbers else "X"
        return (live or {}).get(name) or usual

    return re.sub(r"\{(\w+)\}", value, text)
