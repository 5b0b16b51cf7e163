from __future__ import annotations

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gcs.cli.options import (
    Bare,
    CollectionFile,
    CommandError,
    ContentPaths,
    Json,
    Plugins,
    load_content,
)
from gcs.content.safe_text import printable

if TYPE_CHECKING:
    from gcs.model.content import Content

command = typer.Typer()

Cards = Annotated[list[str], typer.Argument(help="Card names, or .deck files.", metavar="CARD")]
Copies = Annotated[
    int, typer.Option("-n", metavar="N", min=1, max=1_000_000, help="Copies of each.")
]


@command.callback(invoke_without_command=True)
def _default(context: typer.Context, bare: Bare = False) -> None:
    """List, add and remove the cards that you own. Alone, it lists them.

    Example: gcs collection add "Air Elemental" -n 3
    """
    if context.invoked_subcommand is None:
        list_cards(bare=bare)


@command.command("list")
def list_cards(
    as_json: Json = False,
    collection: CollectionFile = None,
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """List the copies that you own.

    Example: gcs collection list --json
    """
    from gcs.duel.collection import Collection

    counts = Collection(collection).counts()
    if as_json:
        print(json.dumps(counts))
    else:
        _show(load_content(content, bare, plugin), counts)
        print(f"{sum(counts.values())} cards")


@command.command()
def add(
    cards: Cards,
    copies: Copies = 1,
    collection: CollectionFile = None,
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """Add copies of cards, or all the cards of a deck.

    Example: gcs collection add Banish "Bone Golem" -n 2
    """
    _change(load_content(content, bare, plugin), cards, copies, collection)


@command.command()
def remove(
    cards: Cards,
    copies: Copies = 1,
    collection: CollectionFile = None,
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """Remove copies of cards. If you own too few of any, nothing changes.

    Example: gcs collection remove Banish
    """
    _change(load_content(content, bare, plugin), cards, -copies, collection)


def _change(content: Content, words: list[str], copies: int, path: Path | None) -> None:
    from gcs.content.diagnostics import ContentError, Report
    from gcs.duel.collection import Collection
    from gcs.duel.deck_files import CardNames, read_deck_file

    collection, report = Collection(path), Report()
    names, owned = CardNames(content, content.rulesets.values()), collection.counts()
    ids: Counter[str] = Counter()
    for word in words:
        if word.lower().endswith(".deck"):
            ids.update(map(str, names.resolve(read_deck_file(Path(word), report), report)))
        # A card whose mod is not loaded can still be removed by its id.
        elif id := names.find(word) or (word in owned and word):
            ids[id] += 1
        else:
            raise CommandError(f"unknown card '{printable(word)}'. {names.hint(word)}".strip())
    if report.errors:
        raise ContentError(report.diagnostics)
    counts = collection.change({id: count * copies for id, count in ids.items()})
    _show(content, {id: counts[id] for id in ids})


def _show(content: Content, counts: dict[str, int]) -> None:
    for id, count in counts.items():
        print(f"{count:>4}  {content.cards[id].name if id in content.cards else printable(id)}")
