"""The card selector in English: "up to 2 attacks from your discard pile"."""

from __future__ import annotations

from dataclasses import replace

from gcs.content.expression import Expression
from gcs.text.grammar import join_words
from gcs.text.noun_phrases import NounPhrase, end_of
from gcs.text.writer import Writer


def selected(
    writer: Writer,
    phrase: NounPhrase,
    count: Expression | None,
    optional: bool,
    pick: str,
    offer: int | None,
    preposition: str,
) -> str:
    """With no `preposition`, the hand is not mentioned. With no `count`, it is all of them."""
    whole = phrase.all
    if phrase.place != "your hand":
        preposition = "in" if phrase.place == "play" else preposition or "from"
    elif not preposition:
        phrase = replace(phrase, place="")
    if offer is not None:
        whole = f"{offer} random {phrase.named(offer > 1, preposition)}"
    is_definite = phrase.is_definite or offer is not None
    if count is None:
        if not optional:
            return whole
        return (
            f"any of {whole}" if is_definite else f"any number of {phrase.named(True, preposition)}"
        )
    if pick in ("first", "last") and offer is None:
        return end_of(phrase, pick, writer.number(count.tree))
    if is_definite:
        some = f"{writer.number(count.tree)} of {whole}"
        return join_words("up to" * optional, some, "at random" * (pick != "choose"))
    phrase = replace(phrase, before=join_words("random" * (pick == "random"), phrase.before))
    one, many = phrase.named(False, preposition), phrase.named(True, preposition)
    if optional and writer.is_one(count):
        return f"up to 1 {one}"
    return join_words("up to" * optional, writer.quantity(count, one, many=many))
