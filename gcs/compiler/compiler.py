"""Walks a library, resolving ids and inline definitions, and fills a `Content`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from gcs.compiler.campaigns import compile_campaign
from gcs.compiler.cards import compile_cards, compile_relic, compile_status
from gcs.compiler.encounters import compile_encounter, compile_unit
from gcs.compiler.events import check_ways_out, compile_event
from gcs.compiler.graphs import GraphCompiler
from gcs.compiler.lints import lints
from gcs.compiler.rulesets import compile_ruleset
from gcs.compiler.scenarios import compile_scenario, script_lints
from gcs.compiler.scope import SymbolTable
from gcs.content.definitions.campaigns import CampaignDef
from gcs.content.definitions.decks import Counts, pairs_of
from gcs.content.definitions.encounters import EncounterDef
from gcs.content.definitions.events import EventDef
from gcs.content.definitions.graphs import GraphDef
from gcs.content.definitions.units import UnitDef
from gcs.content.diagnostics import Report
from gcs.content.expression import Expression
from gcs.content.library import Library
from gcs.content.limits import DECK_SIZE
from gcs.content.model import Definition, merged
from gcs.content.source import position_of
from gcs.model.content import Content

D = TypeVar("D", bound=Definition)


class Compiler:
    def __init__(self, library: Library, report: Report) -> None:
        self.library = library
        self.report = report
        self.known = SymbolTable(library, report)
        self.content = Content(library)
        self.values_read: dict[str, set[str]] = {}
        """For each card without a fault, the names that its expressions read."""
        self.sound_graphs: set[str] = set()
        """The keys of the graphs without a fault."""
        self.foregone: dict[Expression, bool] = {}
        """The conditions in graphs that are the same in every battle."""
        # By identity, so that an inline definition which is inherited is still compiled once.
        self._keys: dict[int, tuple[Definition, str]] = {}
        self._whole_units: dict[str, UnitDef | None] = {}
        self._units_to_compile: list[tuple[UnitDef, str, str, str]] = []

    def compile(self) -> Content:
        library, content = self.library, self.content
        for id, status in library.statuses.items():
            if status is not None:
                content.statuses[str(id)] = compile_status(self, id, status)
        for id, relic in library.relics.items():
            if relic is not None:
                content.relics[str(id)] = compile_relic(self, id, relic)
        for id, card in library.cards.items():
            for spec in compile_cards(self, id, card) if card is not None else ():
                content.cards[spec.id] = spec
        for id, deck in library.decks.items():
            content.decks[str(id)] = self.deck(deck or ())
        for id in library.flowgraphs:
            self.graph(id, "")
        for id in library.units:
            self.unit(id, "", "")
        for id, ruleset in library.rulesets.items():
            if ruleset is not None:
                content.rulesets[str(id)] = compile_ruleset(self, id, ruleset)
        for id in library.encounters:
            self.encounter(id, "")
        for id in library.events:
            self.event(id, "")
        for id in library.campaigns:
            self.campaign(id, "")
        for id, scenario in library.scenarios.items():
            if scenario is not None:
                content.scenarios[str(id)] = compile_scenario(self, scenario, id)
        # Units wait until now, because they can summon one another in chains of any length.
        for unit, key, path, unit_id in self._units_to_compile:
            content.units[key] = compile_unit(self, unit, key, path, unit_id)
        check_ways_out(self)
        self.known.finish()
        for doubt in (*lints(self), *script_lints(self)):
            self.report.warn(*doubt)
        return content

    def deck(self, deck: str | Counts) -> tuple[str, ...]:
        if isinstance(deck, str):
            return self.content.decks.get(deck, ()) if self.known.check("deck", deck) else ()
        pairs = pairs_of(deck)
        if sum(count for _, count in pairs) > DECK_SIZE:
            cause = f"this deck passes the deck size limit of {DECK_SIZE:,} cards"
            self.report.error(position_of(pairs[0][0]), cause, "use fewer copies")
            return ()
        return tuple(
            card
            for id, count in pairs
            if self.known.check("card", id)
            for card in [str(id)] * count
        )

    def graph(self, graph: str | GraphDef, path: str) -> str:
        def make(definition: GraphDef, key: str, path: str) -> None:
            errors = self.report.errors
            self.content.flowgraphs[key] = GraphCompiler(self, definition, key, path).compile()
            if self.report.errors == errors and not definition.flawed:
                self.sound_graphs.add(key)

        return self._key("flowgraph", self.library.flowgraphs, graph, path, make)

    def encounter(self, encounter: str | EncounterDef, path: str) -> str:
        def make(definition: EncounterDef, key: str, path: str) -> None:
            self.content.encounters[key] = compile_encounter(self, definition, key, path)

        return self._key("encounter", self.library.encounters, encounter, path, make)

    def event(self, event: str | EventDef, path: str) -> str:
        def make(definition: EventDef, key: str, path: str) -> None:
            self.content.events[key] = compile_event(self, definition, key, path)

        return self._key("event", self.library.events, event, path, make)

    def campaign(self, campaign: str | CampaignDef, path: str) -> str:
        def make(definition: CampaignDef, key: str, path: str) -> None:
            self.content.campaigns[key] = compile_campaign(self, definition, key, path)

        return self._key("campaign", self.library.campaigns, campaign, path, make)

    def unit(self, unit: str | UnitDef, path: str, role: str) -> str:
        """`role` is the id of an inline unit that starts from no other."""

        def make(definition: UnitDef, key: str, path: str) -> None:
            id = str(definition.unit or role) if key == path else key
            if (whole := self._inherit(definition)) is not None:
                self._units_to_compile.append((whole, key, path, id))

        return self._key("unit", self.library.units, unit, path, make)

    def _inherit(self, unit: UnitDef) -> UnitDef | None:
        """`unit` laid over the units that it starts from, or `None` if one of those is faulty."""
        chain = {"": unit}
        while (id := unit.unit) is not None and id not in self._whole_units:
            if id in chain:
                self.report.error(
                    position_of(id), f"'{id}' starts from itself", "remove this 'unit'"
                )
            base = self.library.units[id] if self.known.check("unit", id) else None
            if base is None or id in chain:
                return None
            chain[id] = unit = base
        whole = None if id is None else self._whole_units[id]
        for id_in_chain, changes in reversed(chain.items()):
            whole = changes if whole is None else _laid_over(whole, changes)
            if id_in_chain:
                self._whole_units[id_in_chain] = whole
        return whole

    def _key(
        self,
        kind: str,
        section: Mapping[str, D | None],
        reference: str | D,
        path: str,
        make: Callable[[D, str, str], None],
    ) -> str:
        """Compile a definition if that is still to do, and return what `Content` keys it by."""
        definition: Any = reference
        key = path
        if isinstance(reference, str):
            key, path = str(reference), f"{kind}s.{reference}"
            definition = section[reference] if self.known.check(kind, reference) else None
        if definition is None:
            return key
        if id(definition) not in self._keys:
            self._keys[id(definition)] = definition, key
            make(definition, key, path)
        return self._keys[id(definition)][1]


def _laid_over(base: UnitDef, changes: UnitDef) -> UnitDef:
    """A `graph` replaces the base's `moves`, and the other way about."""
    unit = merged(base, changes)
    if changes.has("graph") != changes.has("moves"):
        unit.__dict__.update([("moves", {}) if changes.has("graph") else ("graph", None)])
    return unit
