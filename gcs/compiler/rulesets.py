"""Compiles rule sets, and merges a duel's own fields into its rule set's."""

from __future__ import annotations

from gcs.compiler.context import CompileContext
from gcs.content.definitions.encounters import EncounterDef
from gcs.content.definitions.rulesets import RulesetDef
from gcs.content.definitions.traits import title_of
from gcs.content.definitions.units import UnitDef
from gcs.content.model import merged
from gcs.content.source import position_of
from gcs.model.specs import RulesetSpec


def compile_ruleset(context: CompileContext, id: str, ruleset: RulesetDef) -> RulesetSpec:
    # The hero is compiled now so that its faults are reported even if no duel uses it.
    context.unit(ruleset.hero, f"rulesets.{id}.hero", "hero")
    for rarity in ruleset.deck_rules.by_rarity:
        context.symbols.check("rarity", rarity)
    cards = tuple(dict.fromkeys(context.deck(ruleset.cards)))
    decks = {title_of(name): context.deck(deck or ()) for name, deck in ruleset.decks.items()}
    return RulesetSpec(str(id), ruleset.name or title_of(id), cards, ruleset, decks)


def apply_ruleset(context: CompileContext, duel: EncounterDef) -> EncounterDef:
    id = duel.ruleset
    known = id is not None and context.symbols.check("ruleset", id)
    ruleset = context.library.rulesets[id] if id is not None and known else None
    if ruleset is None:
        # Its heroes lack what the missing rule set would have given.
        return duel if id is None else duel.changed(player=None, opponent=None)

    def hero(written: str | UnitDef | None, name: str) -> UnitDef:
        base = merged(ruleset.hero, UnitDef(position=ruleset.hero.position, name=name))
        if isinstance(written, str):
            cause = "under a rule set, a hero is written inline, as changes to the rule set's"
            context.report.error(position_of(written), cause, "write {deck: ...}")
        return merged(base, written) if isinstance(written, UnitDef) else base

    whole = {
        "name": duel.name or ruleset.name or title_of(id or ""),
        "player": hero(duel.player, "Player 1"),
        "opponent": hero(duel.opponent, "Player 2"),
        "rules": merged(ruleset.rules, duel.rules),
    }
    return duel.changed(**whole)
