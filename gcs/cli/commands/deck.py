from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from gcs.cli.options import (
    Bare,
    CollectionFile,
    ContentPaths,
    Plugins,
    load_content,
    print_warnings,
)

command = typer.Typer(help="Work with .deck files.\n\nExample: gcs deck check mine.deck")

_BAR = 40


@command.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .deck file.")],
    rules: Annotated[
        str | None,
        typer.Option(
            metavar="ID", help="The rule set. Defaults to the one with most of its cards."
        ),
    ] = None,
    collection: CollectionFile = None,
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """List every rule that a deck breaks, and plot its cost curve.

    Once you have a collection, the deck must be made of cards that you own.

    Example: gcs deck check mine.deck --rules standard
    """
    from gcs.cli.options import CommandError
    from gcs.content.diagnostics import ContentError, Report
    from gcs.duel.card_files import load_with_card_files
    from gcs.duel.collection import Collection
    from gcs.duel.deck_files import CardNames, read_deck_file
    from gcs.duel.legality import check_deck
    from gcs.duel.setup import ruleset_named

    report = Report()
    deck = read_deck_file(file, report)
    if report.errors:
        raise ContentError(report.diagnostics)
    loaded, warnings = load_with_card_files(
        lambda cards: load_content([*(content or ()), *cards], bare, plugin), [deck]
    )
    print_warnings(warnings)
    candidates = [ruleset_named(loaded, rules)] if rules else list(loaded.rulesets.values())
    if not candidates:
        raise CommandError("no rule set is loaded")
    known = [(CardNames(loaded, [one]), one) for one in candidates]
    names, ruleset = max(known, key=lambda pair: sum(bool(pair[0].find(n)) for n in deck.names))
    held = Collection(collection)
    owned = held.counts() if collection or held.path.exists() else None
    ids = names.resolve(deck, report)
    check_deck(loaded, ruleset, deck, ids, report, owned)

    for line in (*report.diagnostics, *_curve(loaded.cards[id].cost for id in ids)):
        print(line)
    faults = len(report.diagnostics)
    verdict = f"{faults} broken rule{'s' * (faults > 1)}" if faults else "legal"
    ownership = " (no collection, so ownership was not checked)" if owned is None else ""
    print(f"{len(deck.names)} cards under {ruleset.name}: {verdict}{ownership}")
    raise typer.Exit(1 if faults else 0)


def _curve(costs: Iterable[int]) -> Iterator[str]:
    """A bar for each cost. Those from 10 up share one."""
    counts = Counter(min(cost, 10) for cost in costs)
    if counts:
        yield "Cost curve"
        scale = min(_BAR / max(counts.values()), 2)
        for cost in range(max(counts) + 1):
            bar = "#" * max(round(counts[cost] * scale), bool(counts[cost]))
            yield f"{'10+' if cost == 10 else cost:>4} | {bar}{' ' * bool(bar)}{counts[cost]}"
