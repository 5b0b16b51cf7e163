"""Definitions after compiling: shared by every battle and fork, and ready to run.

Nothing may change one after loading. They are not frozen, since that slows a game's start.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, TypeAlias

from gcs.base.position import NOWHERE, Position
from gcs.content.definitions.cards import CardDef
from gcs.content.definitions.encounters import EncounterDef, Rules
from gcs.content.definitions.graphs import GraphDef, NodeDef
from gcs.content.definitions.rulesets import RulesetDef
from gcs.content.definitions.scenarios import ScenarioDef
from gcs.content.definitions.traits import ModifierDef, StatusDef
from gcs.content.definitions.units import UnitDef
from gcs.content.expression import Expression
from gcs.events import Ref, Term

if TYPE_CHECKING:
    from gcs.model.campaign_specs import OptionSpec
    from gcs.model.card_table import Variants
    from gcs.model.frames import Frame
    from gcs.model.mechanic_specs import Prices
    from gcs.model.state import State

CACHED_ENERGIES: Final = 12
Rational: TypeAlias = int | Fraction
Getter: TypeAlias = "Callable[[State, Frame], Any]"
"""A compiled expression."""
Op: TypeAlias = "Callable[[State, Frame], None]"
"""One instruction of a `Code`."""


@dataclass(slots=True, eq=False)
class Condition:
    """A compiled `if`."""

    holds: Getter
    expression: Expression
    explain: Callable[[State, Frame], tuple[bool, str]]
    """Tests it as `holds` does, and also gives the values that it read."""


@dataclass(slots=True, eq=False)
class StepInfo:
    """What the log records about a step."""

    verb: str
    origin: Position
    intent: str
    describe_amount: Callable[[], str]
    """Its amount in words, or the name of the value that it is. Empty for a plain number."""
    text: Callable[[State], str]
    _base: Term | None = None

    def base(self, number: int) -> Term:
        """The first term of its amount. The latest is kept, since most amounts never change."""
        if self._base is None:
            self._base = Term("base", number, self.describe_amount(), self.origin)
        elif self._base.value != number:
            self._base = Term("base", number, self._base.label, self.origin)
        return self._base


@dataclass(slots=True, eq=False)
class Code:
    """A list of steps as flat instructions. `if` and `repeat` are jumps within it."""

    path: str
    """Where it was authored, such as `cards.strike.do`. Saved frames name their code by this."""
    kind: Literal["card", "move", "trigger", "delay", "keyword", "engine"]
    ops: tuple[tuple[Op, StepInfo | None], ...]
    """A step's first instruction has its info, and costs budget."""
    labels: tuple[str, ...]
    """For each instruction, a name made from its step's authored path."""
    exit: int
    """Where the clean-up instructions start. Jumping here drops the remaining steps."""
    owner: Ref = field(default=Ref(0, "", "the rules"))
    origin: Position = NOWHERE


@dataclass(slots=True, eq=False)
class Trigger:
    """Code that answers one event."""

    event: str
    of: str
    status: str | None
    """The status that carries it, if one does."""
    code: Code
    zones: frozenset[str] | None = None
    """On a card: where it is live, if that is not the usual place."""
    on_minion: bool = False
    """It is a keyword's on a minion card, so its holder is the minion."""


@dataclass(slots=True, eq=False)
class Hook:
    """One change to a number, or one denial."""

    op: Literal["add", "multiply", "at_most", "at_least", "deny"]
    constant: Rational | None
    value: Getter
    condition: Getter | None
    of: str
    status: str | None
    owner: Ref
    origin: Position
    tests: tuple[Condition, ...] = ()
    """For `deny`: its `if` and its `deny`, less any that is constant."""
    reasons: tuple[Callable[[State, Frame, str], str], ...] = ()
    """For each test, words for why it holds. They take the name of the unit that is denied."""
    zones: frozenset[str] | None = None
    on_minion: bool = False
    """These two are as for a `Trigger`."""
    is_stacks: bool = False
    """Its value is just `stacks`, which needs no frame to be read."""


@dataclass(slots=True, eq=False)
class Traits:
    """Triggers by event and hooks by name: what statuses, relics, units and cards all carry."""

    triggers: dict[str, tuple[Trigger, ...]] = field(default_factory=dict)
    hooks: dict[str, tuple[Hook, ...]] = field(default_factory=dict)
    auras: dict[str, tuple[Hook, ...]] = field(default_factory=dict)
    """Hooks that apply to units other than their holder."""
    names: frozenset[str] = frozenset()
    """Every event and hook named above, and a status's `decay MOMENT`."""
    off_unit: frozenset[str] = frozenset()
    """Those that cannot be found on the unit concerned: auras, and all of a card's."""
    zones: frozenset[str] = frozenset()
    """Every zone that a trigger or hook above names."""
    uses: frozenset[str] = frozenset()
    """The resources, zones and keywords that its owner concerns."""


def join(
    first: dict[str, tuple[Any, ...]], second: dict[str, tuple[Any, ...]]
) -> dict[str, tuple[Any, ...]]:
    if not first or not second:
        return first or second
    joined = first.copy()
    for name, entries in second.items():
        joined[name] = first.get(name, ()) + entries
    return joined


def joined(first: Traits, second: Traits) -> Traits:
    return Traits(
        join(first.triggers, second.triggers),
        join(first.hooks, second.hooks),
        join(first.auras, second.auras),
        first.names | second.names,
        first.off_unit | second.off_unit,
        first.zones | second.zones,
        first.uses | second.uses,
    )


@dataclass(slots=True, eq=False)
class StatusSpec:
    """A compiled status."""

    id: str
    name: str
    kind: str
    decay: str | None
    lowest: int
    highest: int
    slot: str | None
    traits: Traits
    definition: StatusDef
    ref: Ref
    decays_at_once: bool


@dataclass(slots=True, eq=False)
class RelicSpec:
    """A relic or a modifier."""

    id: str
    name: str
    traits: Traits
    definition: ModifierDef
    rarity: str = "special"
    tags: frozenset[str] = frozenset()
    options: Mapping[str, tuple[OptionSpec, ...]] = field(default_factory=dict)
    """What it adds to a `rest`, a `shop` and a `reward`."""
    heroes: tuple[str, ...] = ()
    """Those who alone can find it."""


@dataclass(slots=True, eq=False)
class CardSpec:
    """A compiled card or item. Each upgrade is a spec of its own."""

    id: str
    name: str
    cost: int
    is_x: bool
    tags: frozenset[str]
    values: dict[str, Rational]
    target: str
    code: Code
    traits: Traits
    upgrades: tuple[str, ...]
    amounts: Mapping[Expression, tuple[Getter, frozenset[str]]]
    """Its compiled amounts, each with the names that it reads, for text with live numbers."""
    definition: CardDef
    type: str = "spell"
    minion: str | None = None
    charges: int = 0
    prices: Prices = ()
    """What it costs besides energy."""
    requirements: tuple[Getter, ...] = ()
    """What must hold for the steps of its `pay` to be paid."""
    after_pay: int = 0
    """Where its code starts when it is played for free."""
    between_battles: bool = False
    """For an item: it can be used between battles too."""
    growth: Mapping[str, Rational] = field(default_factory=dict)
    """For an upgrade that repeats: what each further one adds to its values."""
    carried: tuple[str, ...] = ()
    """The values that stand for the keywords whose traits and tags it has."""
    variants: Variants | None = None
    playable_with: list[bool | None] = field(
        default_factory=lambda: [None] * CACHED_ENERGIES, init=False, repr=False
    )
    """The play checklist's cache: its result for an unmodified copy, by the energy held."""

    @property
    def upgrade(self) -> str | None:
        return self.upgrades[0] if self.upgrades else None

    @property
    def key(self) -> str:
        """What finds it in `Content.cards`."""
        return f"item {self.id}" if self.type == "item" else self.id


@dataclass(slots=True, eq=False)
class Arm:
    """One edge out of a FlowGraph node."""

    goto: str
    condition: Condition | None = None
    weight: int = 1
    max_repeats: int | None = None


@dataclass(slots=True, eq=False)
class GraphNode:
    """One node of a FlowGraph."""

    id: str
    kind: Literal["move", "branch", "random", "cycle"]
    name: str
    arms: tuple[Arm, ...]
    code: Code | None
    next: str
    definition: NodeDef


@dataclass(slots=True, eq=False)
class Interrupt:
    """A jump that a FlowGraph takes as soon as its condition holds."""

    condition: Condition
    goto: str
    once: bool


@dataclass(slots=True, eq=False)
class GraphSpec:
    """A compiled FlowGraph."""

    key: str
    """Its id, or its authored path if it is inline."""
    name: str
    start: str
    nodes: dict[str, GraphNode]
    interrupts: tuple[Interrupt, ...]
    detours: frozenset[str]
    """The nodes on the way from an interrupt to a move with `next: resume`."""
    definition: GraphDef
    uses: frozenset[str] = frozenset()
    """The resources, zones and keywords that its moves concern."""


class Ability(NamedTuple):
    cost: int
    target: str
    code: Code
    prices: Prices = ()
    """What it costs besides energy."""


@dataclass(slots=True, eq=False)
class UnitSpec:
    """A compiled hero, enemy or minion."""

    key: str
    """Its id, or its authored path if it is inline."""
    id: str
    name: str
    hp: tuple[int, int]
    max_hp: int | None
    statuses: tuple[tuple[str, int], ...]
    relics: tuple[str, ...]
    tags: frozenset[str]
    graph: str | None
    start: str | None
    required: bool
    deck: tuple[str, ...]
    compile_traits: Callable[[], Traits]
    definition: UnitDef
    attack: int | None = None
    ability: Ability | None = None
    keywords: Mapping[str, int] = field(default_factory=dict)
    _traits: Traits | None = None

    @property
    def traits(self) -> Traits:
        """Compiled when first read, since many units may inherit one long list."""
        if self._traits is None:
            self._traits = self.compile_traits()
        return self._traits


@dataclass(slots=True, eq=False)
class RuleSpec:
    """The plain fields of `Rules`. Compiled code reads them far faster from here."""

    starting_hand: int
    draw_per_turn: int
    draw_on_first_turn: bool
    mulligan: bool
    hand_max: int
    overdraw: str
    energy_per_turn: int
    energy_mode: str
    energy_cap: int
    reset_armor: bool
    discard_hand: bool
    shuffle: bool | None
    empty_deck: str
    max_units: int
    lanes: int
    deaths: str
    minions_keep_stats: bool


def rule_spec(rules: Rules) -> RuleSpec:
    return RuleSpec(*[getattr(rules, one.name) for one in fields(RuleSpec)])


@dataclass(slots=True, eq=False)
class EncounterSpec:
    """A compiled encounter."""

    key: str
    name: str
    player: str | None
    allies: tuple[str, ...]
    enemies: tuple[str, ...]
    rules: RuleSpec
    win_if: Condition | None
    lose_if: Condition | None
    reward_pool: tuple[str, ...]
    traits: Traits
    definition: EncounterDef
    opponent: str | None = None
    """The hero of the second seat, in a duel."""
    energy_name: str = "energy"
    offers: tuple[OptionSpec, ...] = ()
    """Its author's own rewards."""
    discountable: Getter | None = None
    """The cards that the discount may be offered on, if that is not all."""


@dataclass(slots=True, eq=False)
class RulesetSpec:
    """A compiled rule set for duels."""

    id: str
    name: str
    cards: tuple[str, ...]
    definition: RulesetDef
    decks: dict[str, tuple[str, ...]]


class Expectation(NamedTuple):
    expression: Expression
    type: str
    read: Getter
    expected: str | tuple[str, ...]


@dataclass(slots=True, eq=False)
class ScenarioSpec:
    """A compiled scenario, which `gcs test` plays."""

    name: str
    position: Position
    encounter: str | None
    campaign: str | None
    event: str | None
    hero: str | None
    expectations: tuple[tuple[Expectation, ...], ...]
    """One entry for each line of the script."""
    definition: ScenarioDef
