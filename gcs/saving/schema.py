"""A battle between commands, as it is saved. This is part of the journal's format.

Definitions are named by key, and units and cards by `uid`, where 0 is none. A new field needs a
default, so that an older save still opens. One that has the name of a slot, and holds a plain
value, is saved and restored with no further code.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Final, NamedTuple

from gcs.base.phases import BattlePhase
from gcs.base.value_classes import value_class
from gcs.events import Term
from gcs.model.loadout import Boost, DeckCard, Mod
from gcs.model.rng import Wide
from gcs.model.run_context import NO_RUN, RunContext
from gcs.model.state import BUDGET
from gcs.model.step_values import OpenChoice, Result


@value_class
class SavedCard:
    uid: int
    spec: str
    side: int = 0
    deck_card: DeckCard | None = None
    mods: tuple[Mod, ...] = ()
    charges: int = 0
    host: int = 0


@value_class
class SavedPlanState:
    graph: str
    cursor: str
    plan: str | None = None
    interrupt: int | None = None
    displaced: str | None = None
    detour: str | None = None
    disarmed: tuple[int, ...] = ()
    cycles: Mapping[str, int] = field(default_factory=dict)
    last_move: str = ""
    repeats: int = 0


@value_class
class SavedUnit:
    uid: int
    spec: str
    side: int
    arrival: int
    hp: int
    max_hp: int
    armor: int = 0
    alive: bool = True
    fate: str = ""
    killer: int = 0
    statuses: tuple[tuple[str, int], ...] = ()
    """In the order gained."""
    relics: tuple[str, ...] = ()
    plan_state: SavedPlanState | None = None
    card: int = 0
    attachments: tuple[int, ...] = ()
    grown: tuple[int, int] = (0, 0)
    bonus_hp: int = 0
    spent: int = 0
    silenced: bool = False
    tally: Mapping[str, int] = field(default_factory=dict)
    tally_before_turn: Mapping[str, int] = field(default_factory=dict)
    overkill: int = 0
    place: int = 0


@value_class
class SavedSeat:
    side: int
    hero: int
    zones: Mapping[str, tuple[int, ...]]
    """Empty zones are left out."""
    energy: int = 0
    gold: int = 0
    turns: int = 0
    fatigue: int = 0
    decked_out: bool = False
    boosts: tuple[Boost, ...] = ()
    played: tuple[int, ...] = ()
    played_before: int = 0
    resources: Mapping[str, int] = field(default_factory=dict)
    extra_turns: int = 0


class SavedEvent(NamedTuple):
    name: str = ""
    source: int = 0
    target: int = 0
    amount: int = 0
    card: int = 0
    word: str = ""


_NO_EVENT: Final = SavedEvent()


@value_class
class SavedFrame:
    code: str
    """The authored path of its steps, or `engine.NAME`."""
    pc: str
    """The label of its next instruction, which is made from that step's authored path."""
    me: int
    target: int = 0
    this: int = 0
    it: int = 0
    stream: str = "triggers"
    stacks: int = 0
    x: int = 0
    event: SavedEvent = _NO_EVENT
    triggered: bool = False
    loops: tuple[int | tuple[int, ...], ...] = ()
    result: str | None = None
    results: Mapping[str, Result] = field(default_factory=dict)
    cancelled: bool = False
    extra: tuple[int | str, ...] = ()
    terms: tuple[Term, ...] | None = None


@value_class
class SavedDelay:
    turn: int
    at: str
    frame: SavedFrame


@value_class
class SavedRng:
    seed: Wide
    streams: Mapping[str, Wide] = field(default_factory=dict)


@value_class
class SavedBattle:
    encounter: str
    rng: SavedRng
    phase: BattlePhase
    turn: int
    last_uid: int
    units: tuple[SavedUnit, ...]
    cards: tuple[SavedCard, ...]
    sides: tuple[tuple[int, ...], tuple[int, ...]]
    seats: tuple[SavedSeat, ...]
    """One, unless both sides have a seat."""
    shuffle: bool = True
    active: int = 0
    agenda: tuple[str, ...] = ()
    """The entries left in this phase, by name, last first."""
    movers: tuple[int, ...] = ()
    ending: bool = False
    fresh: tuple[tuple[int, str], ...] = ()
    counters: tuple[tuple[tuple[str, int, str], int], ...] = ()
    delayed: tuple[SavedDelay, ...] = ()
    modified: bool = False
    stack: tuple[SavedFrame, ...] = ()
    busy: bool = False
    dying: bool = False
    choice: OpenChoice | None = None
    picked: tuple[int, ...] = ()
    budget: int = BUDGET
    cuts: int = 0
    chains_cut: int = 0
    archived: tuple[SavedUnit, ...] = ()
    """Units that are long gone, and are not in `units`. A journal's record has only the new."""
    run: RunContext = NO_RUN
