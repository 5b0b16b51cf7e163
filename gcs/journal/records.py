"""What a journal holds, as plain frozen values. Reading them runs no rules.

A `Record` holds one command and a snapshot taken after it. It names definitions by key, and the
`Catalogue` says what those are. Nothing in a record grows with the length of the battle: for what
came earlier it has a `Trail`, which `gcs.journal.history` follows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple, Protocol, TypeAlias

from gcs.base.phases import BattlePhase
from gcs.base.position import Position
from gcs.base.value_classes import value_class
from gcs.events import Event, Term
from gcs.journal.catalogue_values import Catalogue
from gcs.model.cheats import Cheat
from gcs.model.commands import RunCommand
from gcs.model.forecasts import Forecast
from gcs.model.rng import Wide

# The snapshot


class CardRecord(NamedTuple):
    uid: int
    id: str
    """In `Catalogue.cards`. An item's is `item ID`."""
    changes: tuple[str, ...] = ()
    """What has changed this copy, in words."""
    charges: int = 0
    """While it is in play."""
    host: int = 0
    """The unit that an enchantment is on."""


@value_class
class PlanRecord:
    """Where an enemy is in its FlowGraph."""

    graph: str
    """In `Catalogue.graphs`."""
    cursor: str
    plan: str = ""
    interrupt: int | None = None
    """The index of the interrupt that made the plan."""
    displaced: str = ""
    disarmed: tuple[int, ...] = ()
    last_move: str = ""
    repeats: int = 0
    interrupt_values: tuple[str, ...] = ()
    """What each interrupt's condition reads now."""


@value_class
class UnitRecord:
    uid: int
    key: str
    """In `Catalogue.units`."""
    name: str
    word: str
    """How a script names it: `player`, `ally1`, `enemy2`."""
    side: int
    hp: int
    max_hp: int
    armor: int = 0
    fate: str = ""
    """Empty while it lives; then `dying`, `doomed`, `dead` or `fled`."""
    statuses: Mapping[str, int] = field(default_factory=dict)
    relics: tuple[str, ...] = ()
    plan_state: PlanRecord | None = None
    attack: int | None = None
    """For a unit that fights."""
    place: int = 0
    """Only where it is not the order of arrival."""
    keywords: Mapping[str, int] = field(default_factory=dict)
    modifiers: tuple[str, ...] = ()


@value_class
class SeatRecord:
    side: int
    hero: int
    zones: Mapping[str, tuple[CardRecord, ...]]
    """Every zone. The draw pile is in its true order, top first: hiding that is up to the view."""
    energy: int = 0
    gold: int = 0
    resources: Mapping[str, int] = field(default_factory=dict)
    """The author's own, the hidden ones too."""


class ChoiceRecord(NamedTuple):
    prompt: str
    options: tuple[str, ...]
    least: int
    most: int


class Waiting(NamedTuple):
    """Steps that are paused on the stack, or delayed to a later turn."""

    owner: str
    kind: str
    """`card`, `move`, `trigger`, `delay`, `keyword` or `engine`."""
    until: str
    origin: Position | None = None


@value_class
class OutOfBattleRecord:
    """The hero outside a battle, and what is on offer."""

    hp: int
    max_hp: int
    gold: int = 0
    title: str = ""
    options: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    """What the last step did to the hero."""


@value_class
class Snapshot:
    stage: str
    floor: int
    floors: int
    encounter: str
    """In `Catalogue.encounters`; or empty, before the first battle."""
    phase: BattlePhase
    turn: int
    units: tuple[UnitRecord, ...]
    """In order of arrival: everyone who has been in the battle, but for the long gone."""
    seats: tuple[SeatRecord, ...]
    active: int = 0
    choice: ChoiceRecord | None = None
    waiting: tuple[Waiting, ...] = ()
    out_of_battle: OutOfBattleRecord | None = None
    """In every stage but `battle`. The other fields then describe the latest battle."""
    energy_name: str = "energy"
    tied: bool = False
    """A duel has ended with no winner."""


class Check(NamedTuple):
    """One point of the play checklist."""

    code: str
    passed: bool = True
    reason: str = ""
    """Why it fails."""
    origin: Position | None = None
    """The hook that makes it fail, if one does."""
    conditions: tuple[str, ...] = ()
    """The conditions of the hooks that could make it fail, each with its values."""


@value_class
class Checklist:
    """Why one card in hand can or cannot be played. Every point is tested, in order."""

    card: int
    name: str
    text: str
    """With live numbers."""
    cost: int
    checks: tuple[Check, ...]
    terms: tuple[Term, ...] = ()
    """The arithmetic of its cost, if anything changes that."""
    targets: tuple[int, ...] = ()
    """The units that it can be played on."""

    @property
    def refusal(self) -> Check | None:
        """The first point that fails."""
        return next((check for check in self.checks if not check.passed), None)


# Records


@value_class
class Start:
    """The command of record 0."""


@value_class
class Undo:
    """Takes back the latest command that has not been undone."""


Journalled: TypeAlias = RunCommand | Cheat | Start | Undo


@value_class
class Trail:
    """The indexes of earlier records. They skip whatever has been undone."""

    parent: int | None = None
    """The record that this one's command was applied to."""
    restores: int | None = None
    """For an undo: the record that it restores. The rest of the trail is that record's."""
    battle: int = 0
    """Where this battle began."""
    phases: int | None = None
    """The latest record, this one included, in which this battle changed phase."""
    round: int | None = None
    """The latest record, this one included, that ended a turn of this battle."""
    plans: Mapping[int, int] = field(default_factory=dict)
    """For each enemy's `uid`, the latest record, this one included, in which it planned."""
    archive: int | None = None
    """The latest record, this one included, whose state holds newly archived units."""
    archived: int = 0
    """How many units this battle has archived."""


@value_class
class Record:
    index: int
    command: Journalled
    line: str
    """The command as a script writes it; or `start`, `undo` or `cheat ...`."""
    snapshot: Snapshot
    trail: Trail
    events: tuple[Event, ...] = ()
    """Each event's `id` is its place here."""
    forecast: Forecast | None = None
    checklists: tuple[Checklist, ...] = ()
    unmet: tuple[str, ...] = ()
    """What keeps the battle from ending."""
    undoable: bool = False
    """Whether `undo` can follow."""
    cheated: bool = False
    """A cheat has been used, now or earlier in the run."""
    over: bool = False
    """The run has ended."""
    state: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """What resuming reads, through `gcs.journal.dedup`. Views read `snapshot` instead."""


@value_class
class Header:
    id: str
    """The campaign or encounter."""
    name: str
    seed: Wide
    shuffle: bool = True
    started: str = ""
    """In ISO 8601."""
    hero: str = ""
    """Its unit's key. Empty for the usual one."""
    forked_at: int | None = None
    """For a fork: the last record that it shares with the journal that it came from."""
    modifiers: tuple[str, ...] = ()
    """Those that were asked for, beside the level's."""
    level: int = 0
    game: str = ""
    """Whose it is: see `GameFiles.key`."""


class Journal(Protocol):
    """What a live `Session` and an opened file share."""

    @property
    def header(self) -> Header: ...

    @property
    def catalogue(self) -> Catalogue: ...

    @property
    def records(self) -> Sequence[Record]:
        """Never empty. It only grows, and any index costs the same."""

    def refresh(self) -> int:
        """Take in what has been written since, and return how many records there are now."""
