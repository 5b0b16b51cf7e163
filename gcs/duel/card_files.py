"""The `.card` files beside a deck. One that does not load stops only a deck that needs it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from gcs.content.diagnostics import ContentError, Diagnostic
from gcs.content.fields import normalized_name
from gcs.content.files import start_of
from gcs.duel.deck_files import CardNames, DeckFile
from gcs.model.content import Content


def load_with_card_files(
    load: Callable[[list[Path]], Content], decks: Sequence[DeckFile]
) -> tuple[Content, list[Diagnostic]]:
    """The content, and a warning for each file that was passed over. Raises `ContentError`."""
    files = {start_of(file).file: file for deck in decks for file in _card_files_for(deck)}
    faults: list[Diagnostic] = []
    passed_over: dict[Path, Diagnostic] = {}
    while True:
        try:
            content = load(list(files.values()))
            break
        except ContentError as error:
            # A card that names one which was passed over fails in the next round.
            faults = faults or list(error.diagnostics)
            errors = [one for one in error.diagnostics if one.severity == "error"]
            if not any(one.position.file in files for one in errors):
                raise ContentError(faults) from None
            for one in errors:
                if file := files.pop(one.position.file, None):
                    passed_over[file] = one
    if passed_over:
        names = CardNames(content, content.rulesets.values())
        lacking = {
            normalized_name(one) for deck in decks for one in deck.names if not names.find(one)
        }
        if any(normalized_name(file.stem) in lacking for file in passed_over):
            raise ContentError(faults)
    return content, [
        replace(one, severity="warning", cause=f"the game goes without this file: {one.cause}")
        for one in passed_over.values()
    ]


def _card_files_for(deck: DeckFile) -> list[Path]:
    """All those beside a deck, if it names any of them. They may summon one another."""
    try:
        files = sorted(
            file for file in deck.path.parent.iterdir() if file.suffix.lower() == ".card"
        )
    except OSError:
        return []
    files = [file for file in files if not file.name.startswith(".")]
    wanted = set(map(normalized_name, deck.names))
    return files if any(normalized_name(file.stem) in wanted for file in files) else []
