"""The whole of one battle's state."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse
from typing import TYPE_CHECKING, Final, TypeAlias

from mypy_extensions import mypyc_attr

from gcs.base.phases import NONE, BattlePhase
from gcs.model.content import Content
from gcs.model.entities import NO_CODE, NO_UNIT, Card, Seat, Unit
from gcs.model.frames import Delayed, Frame
from gcs.model.listening import Hears, hears_of
from gcs.model.rng import Rng
from gcs.model.run_context import NO_RUN
from gcs.model.specs import EncounterSpec, Traits
from gcs.model.step_values import OpenChoice

if TYPE_CHECKING:
    from gcs.model.log import Log

BUDGET: Final = 20_000
ITEMS_PER_COST: Final = 20
"""Going through this many items of a list costs 1."""

PhaseEntry: TypeAlias = Callable[["State"], None]
"""One entry of the phase table."""


class Agenda:
    """The entries that have yet to run, as a chain. It is never edited, so forks share it."""

    __slots__ = ("entry", "rest")

    def __init__(self, entry: PhaseEntry, rest: Agenda | None) -> None:
        self.entry: Final = entry
        self.rest: Final = rest


def agenda_of(entries: Sequence[PhaseEntry]) -> Agenda | None:
    agenda = None
    for entry in reversed(entries):
        agenda = Agenda(entry, agenda)
    return agenda


_NO_NAMES: Final[frozenset[str]] = frozenset()
_HEARS_NOTHING: Final[Hears] = hears_of(_NO_NAMES)
_NO_UNITS: Final[dict[int, Unit]] = {}


@mypyc_attr(acyclic=True)
class State:
    __slots__ = (
        "_registered",
        "active",
        "agenda",
        "archived",
        "budget",
        "busy",
        "cards",
        "chains_cut",
        "choice",
        "content",
        "counters",
        "cuts",
        "delayed",
        "dying",
        "encounter",
        "ending",
        "fresh",
        "hears",
        "history",
        "items_read",
        "last_uid",
        "listened",
        "log",
        "modified",
        "movers",
        "off_unit",
        "outcome_dirty",
        "pending",
        "phase",
        "picked",
        "reading",
        "rng",
        "rules",
        "run",
        "seats",
        "shuffle",
        "sides",
        "stack",
        "turn",
        "units",
    )

    # A compiled tuple of fixed length is rebuilt whenever a variable indexes it.
    seats: tuple[Seat, ...]
    """The seat that each side's card steps act on. A side without one uses the player's."""

    def __init__(self, content: Content, encounter: EncounterSpec, rng: Rng, shuffle: bool) -> None:
        self.content = content
        self.encounter = encounter
        self.rules = encounter.rules
        self.rng = rng
        self.shuffle = shuffle
        self.run = NO_RUN

        self.phase: BattlePhase = NONE
        self.turn = 0
        self.active = 0
        self.history: list[tuple[BattlePhase, int, str]] = []
        self.agenda: Agenda | None = None
        """The entries of this phase that have not run yet."""
        self.movers: tuple[int, ...] = ()
        """The units that have yet to make their moves in this phase."""
        self.ending = False
        """A step has asked for the turn to end."""

        self.last_uid = 0
        self.units: dict[int, Unit] = {}
        self.archived = _NO_UNITS
        """Those of `units` that are long gone, and shared with forks. Replaced, never edited."""
        self.cards: dict[int, Card] = {}
        self.sides: tuple[list[Unit], ...] = ([], [])
        """The living and the dying, in board order, the hero first."""
        self.fresh: tuple[tuple[int, str], ...] = ()
        """The statuses that do not decay before the next turn."""
        self.counters: dict[tuple[str, int, str], int] = {}
        """How often each counting trigger's event has come, by its `per`, holder and path."""
        self.delayed: tuple[Delayed, ...] = ()
        self.modified = False
        """Some card has a modifier that ends with the turn."""

        self.stack: list[Frame] = []
        self.pending: list[Frame] = []
        """The triggers that the running step has raised, in the order in which they will run."""
        self.dying = False
        self.choice: OpenChoice | None = None
        self.picked: tuple[int, ...] = ()
        """The answer to the latest choice or selection."""
        self.budget = BUDGET
        self.items_read = -1
        """The list items that the expression being read has gone through, or -1 if none is."""
        self.reading: tuple[tuple[str, int], ...] = ()
        """The hooks on units' numbers that are being worked out, each with its unit."""
        self.cuts = 0
        self.chains_cut = 0

        # Caches that let the engine skip work. They may give false positives, never negatives.
        self.busy = False
        """`resolve` must check the stack, deaths and choices before the next instruction."""
        self.outcome_dirty = True
        """The outcome may have changed."""
        self.listened = _NO_NAMES
        """The events and hooks that anything in this battle has named."""
        self.hears = _HEARS_NOTHING
        self.off_unit = _NO_NAMES
        """Those of them that are on cards, on the encounter, or auras."""

        self._registered: Traits | None = None
        """The latest traits to be registered, since copies of a card come in a row."""

        self.log: Log | None = None

    def do_next(self, entry: PhaseEntry) -> None:
        self.agenda = Agenda(entry, self.agenda)

    def entries(self) -> list[PhaseEntry]:
        """The agenda, in the order in which it will run."""
        found, agenda = [], self.agenda
        while agenda is not None:
            found.append(agenda.entry)
            agenda = agenda.rest
        return found

    def register_traits(self, traits: Traits) -> None:
        if traits is self._registered:
            return
        self._registered = traits
        if traits.names and not traits.names <= self.listened:
            self.listened = self.listened | traits.names if self.listened else traits.names
            self.hears = hears_of(self.listened)
        if traits.off_unit and not traits.off_unit <= self.off_unit:
            self.off_unit |= traits.off_unit

    @property
    def is_duel(self) -> bool:
        return self.seats[1].side == 1

    @property
    def acting(self) -> int:
        """The side whose seat must give the next command."""
        return self.seats[self.active].side if self.choice is None else self.choice.side

    def current_units(self) -> Iterable[Unit]:
        """All but the archived, in order of arrival."""
        if not self.archived:
            return self.units.values()
        return [self.units[uid] for uid in filterfalse(self.archived.__contains__, self.units)]

    def entity(self, uid: int | None) -> Unit | Card:
        """The unit or card that a command names as its target."""
        return NO_UNIT if uid is None else self.units.get(uid) or self.cards.get(uid) or NO_UNIT

    def holder_of(self, card: Card) -> Unit:
        """The `self` of a card's triggers and hooks."""
        if card.host and card.spec.minion is None:
            return self.units[card.host]
        return self.seats[card.side].hero

    def frame_for(self, unit: Unit | None = None) -> Frame:
        """A frame that runs nothing, for reading an expression as `unit` or the player's hero."""
        return Frame(NO_CODE, unit or self.seats[0].hero)

    def fork(self) -> State:
        copy = State(self.content, self.encounter, self.rng.fork(), self.shuffle)
        copy.phase, copy.turn, copy.active = self.phase, self.turn, self.active
        copy.history, copy.agenda, copy.run = self.history.copy(), self.agenda, self.run
        copy.movers, copy.ending, copy.last_uid = self.movers, self.ending, self.last_uid
        units = copy.units
        if self.archived:
            units.update(self.units)
            copy.archived = self.archived
        for unit in self.current_units():
            units[unit.uid] = unit.fork()
        for side in range(2):
            for unit in self.sides[side]:
                copy.sides[side].append(units[unit.uid])
        # A card lies in exactly one pile. The seats replace each entry, which keeps their order.
        cards = copy.cards = self.cards.copy()
        first, second = self.seats[0], self.seats[1]
        seat = first.fork(units, cards)
        copy.seats = (seat, seat if second is first else second.fork(units, cards))
        copy.fresh, copy.modified = self.fresh, self.modified
        if self.counters:
            copy.counters = self.counters.copy()
        if self.delayed:
            copy.delayed = tuple(
                delayed._replace(frame=delayed.frame.fork(units, cards)) for delayed in self.delayed
            )
        if self.stack:
            copy.stack = [frame.fork(units, cards) for frame in self.stack]
        copy.dying, copy.choice, copy.picked = self.dying, self.choice, self.picked
        copy.budget, copy.cuts, copy.chains_cut = self.budget, self.cuts, self.chains_cut
        copy.busy, copy.outcome_dirty = self.busy, self.outcome_dirty
        copy.listened, copy.hears, copy.off_unit = self.listened, self.hears, self.off_unit
        return copy
