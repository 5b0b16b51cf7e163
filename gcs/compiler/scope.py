"""The names that an expression may use, and the table of ids from every file."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, get_args

from gcs.base.phases import BattlePhase
from gcs.base.position import Position
from gcs.compiler.names import COMMON
from gcs.compiler.own_names import OwnNames
from gcs.compiler.run_names import BUILT_IN_POOLS
from gcs.compiler.symbols import Symbol
from gcs.compiler.upgrades import versions_of
from gcs.content.definitions.campaigns import BUILT_IN_STOPS
from gcs.content.definitions.cards import RULE_TAGS, CardType
from gcs.content.definitions.traits import Rarity
from gcs.content.diagnostics import Report
from gcs.content.library import Library
from gcs.content.source import position_of
from gcs.model.entities import DISCARD, DRAW, EXHAUST, GRAVEYARD, HAND, IN_PLAY

INTENT_KINDS = (
    *("attack", "defend", "buff", "debuff", "heal"),
    *("summon", "flee", "cards", "special", "idle"),
)
_DEFINED = {
    **{kind: f"a {kind}" for kind in ("card", "status", "relic", "unit", "deck", "flowgraph")},
    **{kind: f"a {kind}" for kind in ("keyword", "resource", "zone", "modifier")},
    "item": "an item",
    "encounter": "an encounter",
    "event": "an event",
    "campaign": "a campaign",
    "ruleset": "a rule set",
}

_UNDECLARED = {
    "tag": "nothing has the tag",
    "signal": "nothing sends the signal",
    "element": "no hit has the element",
}


class Scope(NamedTuple):
    place: str
    """Where the expression is, for error messages, such as "a hook"."""
    names: Mapping[str, Symbol] = COMMON
    can_roll: bool = False
    can_read_intent: bool = False
    can_start_fight: bool = False
    event: str = ""
    event_fields: Collection[str] = ()
    moves: Collection[str] = ()
    lenient: bool = False
    """A fault has already hidden some names, so an unknown one is not reported."""

    def with_names(self, **names: Symbol) -> Scope:
        return self._replace(names={**self.names, **names}) if names else self

    def with_changes(self, **changes: Any) -> Scope:
        return self._replace(**changes)


class SymbolTable:
    """The ids that exist, and the tags, signals and elements that content declares by use."""

    def __init__(self, library: Library, report: Report) -> None:
        self.report = report
        self.own = OwnNames(library, report)
        self.versions = {id: versions_of(id, card) for id, card in library.cards.items() if card}
        versions = [one for each in self.versions.values() for one in each]
        unread = [
            f"{id}+" for id, card in library.cards.items() if not card or "upgrade" in card.broken
        ]
        piles = (HAND, DRAW, DISCARD, *library.zones)
        self._domains: dict[str, Collection[str]] = {
            "card": {*library.cards, *unread, *(one.id for one in versions)},
            "value": {
                name
                for one in (*(one.definition for one in versions), *library.items.values())
                for name in (one.values if one else ())
            },
            "item": library.items,
            "keyword": library.keywords,
            "resource": library.resources,
            "zone": library.zones,
            "modifier": library.modifiers,
            "pile": piles,
            "any pile": (*piles, EXHAUST, IN_PLAY, GRAVEYARD),
            "pool": (*library.decks, *BUILT_IN_POOLS),
            "stop": (*BUILT_IN_STOPS, *library.stops),
            "status": library.statuses,
            "relic": library.relics,
            "unit": library.units,
            "deck": library.decks,
            "flowgraph": library.flowgraphs,
            "ruleset": library.rulesets,
            "card type": get_args(get_args(CardType)[0]),
            "encounter": library.encounters,
            "event": library.events,
            "campaign": library.campaigns,
            "picture": library.pictures,
            "backdrop": library.backdrops,
            "phase": [phase.value for phase in BattlePhase],
            "rarity": get_args(get_args(Rarity)[0]),
            "status kind": ("buff", "debuff", "neutral"),
            "intent kind": INTENT_KINDS,
        }
        self._has_broken_values = any(
            not card or "values" in card.broken for card in library.cards.values()
        )
        self.values_named: set[str] = set()
        """The values that something reads from outside their card."""
        self._declared: dict[str, set[str]] = {domain: set() for domain in _UNDECLARED}
        self.declare("tag", *RULE_TAGS)
        self._used: list[tuple[str, str, Position]] = []

    def check(self, domain: str, id: str, position: Position | None = None) -> bool:
        """Report `id` unless it exists. A tag or a signal is checked later, by `finish`."""
        position = position or position_of(id)
        if domain in self._declared:
            self._used.append((domain, id, position))
            return True
        known = self._domains[domain]
        if id in known:
            if domain == "value":
                self.values_named.add(id)
            return True
        if self.report.may_be_unread(id) or (domain == "value" and self._has_broken_values):
            return False
        domain = {"pool": "deck", "any pile": "pile"}.get(domain, domain)
        elsewhere = [kind for kind in _DEFINED if id in self._domains[kind]]
        if domain == "card" and id.endswith("+") and id[:-1] in known:
            self.report.error(position, f"'{id[:-1]}' has no upgrade", "give it an 'upgrade'")
        elif elsewhere and domain in _DEFINED:
            fix = f"write [{id}]" if (domain, elsewhere[0]) == ("deck", "card") else ""
            cause = f"unknown {domain} '{id}': that is the id of {_DEFINED[elsewhere[0]]}"
            self.report.error(position, cause, fix or self.report.suggest(id, known))
        else:
            self.report.error(position, f"unknown {domain} '{id}'", self.report.suggest(id, known))
        return False

    def declare(self, domain: str, *names: str) -> None:
        self._declared[domain].update(names)

    def finish(self) -> None:
        # Whatever has the tag, or sends the signal, may be hidden by a fault.
        for domain, name, position in () if self.report.errors else self._used:
            if name not in self._declared[domain]:
                fix = self.report.suggest(name, self._declared[domain])
                self.report.warn(position, f"{_UNDECLARED[domain]} '{name}'", fix)
