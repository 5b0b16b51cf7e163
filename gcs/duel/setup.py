"""Sets a duel up as one more layer of content, so that journals and workers need nothing else."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final, NamedTuple

from gcs.api.run import Run
from gcs.bots import BOTS
from gcs.bots.base import Bot
from gcs.compiler import rebuilt
from gcs.content.diagnostics import ContentError, Diagnostic, Report
from gcs.content.safe_text import printable
from gcs.content.source import Scalar, node_of
from gcs.duel.card_files import load_with_card_files
from gcs.duel.deck_files import CardNames, read_deck_file
from gcs.duel.legality import check_deck
from gcs.model.content import Content, UnknownId
from gcs.model.specs import RulesetSpec

DUEL: Final = "duel"
"""The id of the encounter that `with_duel` adds."""
TESTING: Final = "testing"
"""Its tag, if it was set up for testing."""

Deck = Sequence[str] | None
"""Card ids, top first. `None` is the rule set's default deck."""


class Pairing(NamedTuple):
    """A rule set and two decks, with the content that they need."""

    content: Content
    ruleset: RulesetSpec
    decks: tuple[Deck, Deck] = (None, None)
    warnings: tuple[Diagnostic, ...] = ()
    """About the `.card` files that were passed over."""


def ruleset_named(content: Content, id: str) -> RulesetSpec:
    found = content.rulesets.get(content.id_for(id)) or content.rulesets.get(id.lower())
    if found is None:
        raise UnknownId.among("rule set", id, content.rulesets)
    return found


def pair(
    load: Callable[[list[Path]], Content],
    rules: str,
    files: tuple[Path | None, Path | None],
    legal_only: bool = True,
) -> Pairing:
    """Read two deck files. `load` gives the content, with these `.card` files laid over it.

    Raises `ContentError`, with every fault of both.
    """
    report = Report()
    typed = [path and read_deck_file(path, report) for path in files]
    content, warnings = load_with_card_files(load, [deck for deck in typed if deck])
    ruleset = ruleset_named(content, rules)
    names = CardNames(content, [ruleset])
    readable = not report.errors
    decks: list[Deck] = []
    for deck in typed:
        ids = names.resolve(deck, report) if deck else None
        if deck and ids is not None and legal_only and readable:
            check_deck(content, ruleset, deck, ids, report)
        decks.append(ids)
    if report.errors:
        raise ContentError([*warnings, *report.diagnostics])
    return Pairing(content, ruleset, (decks[0], decks[1]), tuple(warnings))


def bot_tag(seat: int, bot: str) -> str:
    """Marks a duel whose seat is a bot's, so that the bot sits down again when it is resumed.

    A user's own is not named, since opening a journal must never run code.
    """
    return f"{bot if bot in BOTS else 'own_bot'}_in_seat_{seat + 1}"


def seats_of_own_bots(run: Run) -> list[int]:
    tags = run.content.encounters[run.id].definition.tags
    return [seat for seat in (0, 1) if bot_tag(seat, "") in tags]


def seated_bots(run: Run) -> dict[int, Bot]:
    """The bots that the duel was set up with, by seat."""
    tags = run.content.encounters[run.id].definition.tags
    return {
        seat: make(run.seed + seat)
        for seat in (0, 1)
        for name, make in BOTS.items()
        if bot_tag(seat, name) in tags
    }


def with_duel(
    pairing: Pairing,
    names: Sequence[str] = (),
    testing: bool = False,
    bots: Sequence[str | None] = (),
) -> Content:
    """The content, with this duel as the encounter `DUEL`.

    For `testing`, nothing is shuffled, and nothing costs more than there is to pay.
    """
    duel: dict[str, object] = {"ruleset": pairing.ruleset.id}
    for index, role in enumerate(("player", "opponent")):
        hero: dict[str, object] = {}
        if index < len(names) and (name := printable(names[index]).strip()):
            hero["name"] = name
        if (deck := pairing.decks[index]) is not None:
            hero["deck"] = list(deck)
        duel[role] = hero
    if testing:
        affordable = {"at_most": "subject.energy", "of": "any"}
        hooks = {"card_cost": affordable, "ability_cost": affordable}
        duel |= {"rules": {"shuffle": "false"}, "hooks": hooks}
    duel["tags"] = [TESTING] * testing + [bot_tag(n, bot) for n, bot in enumerate(bots) if bot]
    library = pairing.content.library
    encounters = {id: node for id, node in library.sources["encounters"].items() if id != DUEL}
    sources = {**library.sources, "encounters": {**encounters, Scalar(DUEL): node_of(duel)}}
    return rebuilt(pairing.content, sources)
