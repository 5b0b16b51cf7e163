"""Checks a deck against its rule set's deck rules, and against the player's collection."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from gcs.base.shell import gcs_command
from gcs.content.diagnostics import Report
from gcs.content.source import Scalar
from gcs.duel.deck_files import DeckFile, start_of
from gcs.model.content import Content
from gcs.model.specs import RulesetSpec


def check_deck(
    content: Content,
    ruleset: RulesetSpec,
    deck: DeckFile,
    ids: Sequence[Scalar],
    report: Report,
    owned: Mapping[str, int] | None = None,
) -> None:
    """Report every broken rule. A copy too many is reported at the line of the first extra one."""
    rules, size = ruleset.definition.deck_rules, len(deck.names)
    if not rules.least <= size <= rules.most:
        fix = f"add {rules.least - size}" if size < rules.least else f"remove {size - rules.most}"
        span = f"{rules.least} to {rules.most}"
        report.error(
            start_of(deck), f"the deck has {size} cards, and {ruleset.name} needs {span}", fix
        )
    copies: dict[str, list[Scalar]] = {}
    for id in ids:
        copies.setdefault(id, []).append(id)
    for card_id, lines in copies.items():
        card, count = content.cards[card_id], len(lines)
        rarity = card.definition.rarity
        most = rules.by_rarity.get(rarity) or rules.copies
        if count > most:
            cause = f"{count} copies of {card.name}, and a deck may hold {most} of a {rarity} card"
            report.error(lines[most].position, cause, f"remove {count - most}")
        if owned is not None and count > (held := owned.get(card_id, 0)):
            cause = f"{count} of {card.name} in the deck, and {held} in the collection"
            report.error(
                lines[held].position,
                cause,
                gcs_command("collection", "add", card_id, "-n", count - held),
            )
