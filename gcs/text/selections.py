"""The card selector in English: "up to 2 attacks from your discard pile"."""

from __future__ import annotations

from dataclasses import replace

from gcs.content.expression import Expression
from gcs.text.grammar import spaced
from gcs.text.kinds import Kind, end_of
from gcs.text.writer import Writer


def selected(
    writer: Writer,
    kind: Kind,
    count: Expression | None,
    optional: bool,
    pick: str,
    offer: int | None,
    preposition: str,
) -> str:
    """With no `preposition`, the hand goes without saying. With no `count`, it is all of them."""
    whole = kind.all
    if kind.place != "your hand":
        preposition = "in" if kind.place == "play" else preposition or "from"
    elif not preposition:
        kind = replace(kind, place="")
    if offer is not None:
        whole = f"{offer} random {kind.named(offer > 1, preposition)}"
    is_closed = kind.is_closed or offer is not None
    if count is None:
        if not optional:
            return whole
        return f"any of {whole}" if is_closed else f"any number of {kind.named(True, preposition)}"
    if pick in ("first", "last") and offer is None:
        return end_of(kind, pick, writer.number(count.tree))
    if is_closed:
        some = f"{writer.number(count.tree)} of {whole}"
        return spaced("up to" * optional, some, "at random" * (pick != "choose"))
    kind = replace(kind, before=spaced("random" * (pick == "random"), kind.before))
    one, many = kind.named(False, preposition), kind.named(True, preposition)
    if optional and writer.is_one(count):
        return f"up to 1 {one}"
    return spaced("up to" * optional, writer.quantity(count, one, many=many))
