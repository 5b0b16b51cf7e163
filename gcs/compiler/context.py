"""The state that the compiler's modules share, and how they resolve ids and inline definitions."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from gcs.compiler.scope import SymbolTable
from gcs.content.definitions.decks import Counts, pairs_of
from gcs.content.definitions.units import UnitDef
from gcs.content.diagnostics import Report
from gcs.content.expression import Expression
from gcs.content.limits import DECK_SIZE
from gcs.content.model import Definition, merged
from gcs.content.source import position_of
from gcs.model.content import Content

D = TypeVar("D", bound=Definition)


class PendingUnit(NamedTuple):
    definition: UnitDef
    """With the fields that it inherits."""
    key: str
    path: str
    id: str


class CompileContext:
    def __init__(self, content: Content, report: Report) -> None:
        self.content = content
        """Filled in as definitions are compiled."""
        self.library = content.library
        self.report = report
        self.symbols = SymbolTable(content.library, report)
        self.values_read: dict[str, set[str]] = {}
        """For each card without a fault, the names that its expressions read."""
        self.valid_graphs: set[str] = set()
        """The keys of the graphs without a fault."""
        self.constant_conditions: dict[Expression, bool] = {}
        """The conditions in graphs that are always true or always false."""
        self.nodes_named: list[str] = []
        """The nodes that steps name, in whichever graph their unit may have."""
        self.pending_units: list[PendingUnit] = []
        """Units are compiled last, since they can summon one another in chains of any length."""
        self.checked_lists: dict[int, tuple[Any, ...]] = {}
        """By identity, the lists of triggers and of hooks that some unit has compiled."""
        self.long_moves: dict[tuple[int, str | None], str] = {}
        """The key of the graph of each long `moves`, by its identity and its order."""
        # Keyed by identity, so that an inherited inline definition is compiled only once.
        self._keys: dict[int, tuple[Definition, str]] = {}
        self._inherited: dict[str, UnitDef | None] = {}

    def resolve(
        self,
        kind: str,
        section: Mapping[str, D | None],
        reference: str | D,
        path: str,
        compile: Callable[[D, str, str], None],
    ) -> str:
        """Return the key in `Content` of an id or an inline definition.

        The first time that a definition is met, `compile` is called with it, its key and its path.
        """
        definition: Any = reference
        key = path
        if isinstance(reference, str):
            key, path = str(reference), f"{kind}s.{reference}"
            definition = section[reference] if self.symbols.check(kind, reference) else None
        if definition is None:
            return key
        if id(definition) not in self._keys:
            self._keys[id(definition)] = definition, key
            compile(definition, key, path)
        return self._keys[id(definition)][1]

    def deck(self, deck: str | Counts) -> tuple[str, ...]:
        """The card ids of a named or an inline deck, one for each copy."""
        if isinstance(deck, str):
            return self.content.decks.get(deck, ()) if self.symbols.check("deck", deck) else ()
        pairs = pairs_of(deck)
        if sum(count for _, count in pairs) > DECK_SIZE:
            cause = f"this deck passes the deck size limit of {DECK_SIZE:,} cards"
            self.report.error(position_of(pairs[0][0]), cause, "use fewer copies")
            return ()
        return tuple(
            card
            for id, count in pairs
            if self.symbols.check("card", id)
            for card in [str(id)] * count
        )

    def unit(self, unit: str | UnitDef, path: str, role: str) -> str:
        """Return a unit's key. `role` becomes the id of an inline unit that has no base unit."""

        def enqueue(definition: UnitDef, key: str, path: str) -> None:
            id = str(definition.unit or role) if key == path else key
            if (whole := self._inherit(definition)) is not None:
                self.pending_units.append(PendingUnit(whole, key, path, id))

        return self.resolve("unit", self.library.units, unit, path, enqueue)

    def _inherit(self, unit: UnitDef) -> UnitDef | None:
        """`unit` merged with the units that it inherits from, or `None` if one is faulty."""
        chain = {"": unit}
        while (id := unit.unit) is not None and id not in self._inherited:
            if id in chain:
                self.report.error(
                    position_of(id), f"'{id}' starts from itself", "remove this 'unit'"
                )
            base = self.library.units[id] if self.symbols.check("unit", id) else None
            if base is None or id in chain:
                return None
            chain[id] = unit = base
        whole = None if id is None else self._inherited[id]
        for id_in_chain, changes in reversed(chain.items()):
            whole = changes if whole is None else _overridden(whole, changes)
            if id_in_chain:
                self._inherited[id_in_chain] = whole
        return whole


def _overridden(base: UnitDef, changes: UnitDef) -> UnitDef:
    """A `graph` replaces the base's `moves`, and the other way about. `art` replaces a picture."""
    unit = merged(base, changes)
    if changes.has("art") and not changes.has("picture"):
        unit = unit.omitting("picture")
    if changes.has("graph") != changes.has("moves"):
        return unit.omitting("moves" if changes.has("graph") else "graph")
    return unit
