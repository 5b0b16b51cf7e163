"""The events of a battle or a run: immutable values, each with its cause.

The events of one command form a tree. `id` counts from 0 within the command, and `cause` is the
`id` of the parent, or `None` directly under the command.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gcs.base.phases import BattlePhase
from gcs.base.position import Position
from gcs.base.value_classes import value_class

__all__ = [
    "AbilityUsed",
    "ActStarted",
    "ArmorChanged",
    "AttackDeclared",
    "BattleEntered",
    "Cancelled",
    "CardChanged",
    "CardMoved",
    "CardPlayed",
    "CardState",
    "ChainCut",
    "ChoiceClosed",
    "ChoiceOpened",
    "ConditionTested",
    "DamageDealt",
    "Decision",
    "DeckChanged",
    "Destroyed",
    "Died",
    "DrawStarted",
    "DropsCollected",
    "EnergyBoosted",
    "EnergyChanged",
    "Event",
    "ExtraTurnGained",
    "Fled",
    "GoldChanged",
    "Healed",
    "HpSet",
    "ItemUsed",
    "KeywordUsed",
    "LeftPlay",
    "MaxHpChanged",
    "MovePerformed",
    "MoveSkipped",
    "OptionChosen",
    "PhaseChanged",
    "Planned",
    "Ref",
    "RelicGained",
    "RelicLost",
    "ResourceChanged",
    "RewardTaken",
    "RunEvent",
    "Shuffled",
    "StageChanged",
    "StatsChanged",
    "StatusChanged",
    "StepRan",
    "StopEntered",
    "Summoned",
    "Term",
    "TriggerFired",
    "TurnEnded",
    "TurnStarted",
    "UnitMoved",
    "UnitState",
    "Way",
]


class Ref(NamedTuple):
    """Names a card or a unit by its instance `uid`, or a status or a relic (`uid` 0)."""

    uid: int
    id: str
    name: str


class CardState(NamedTuple):
    """One copy of a card, with its modifiers and before any hook."""

    id: str
    cost: int | None
    """`None` for x."""
    tags: tuple[str, ...] = ()
    values: tuple[tuple[str, float], ...] = ()
    stats: tuple[int, int] | None = None
    """The attack and HP that a minion would enter with."""
    charges: int = 0


class UnitState(NamedTuple):
    """A unit as it joins a battle, before any hook."""

    unit: Ref
    side: int
    hp: int
    max_hp: int
    attack: int | None = None
    ready: bool = False
    """Whether it has its action."""
    statuses: tuple[tuple[str, int], ...] = ()
    relics: tuple[str, ...] = ()
    lane: int = 0


class Term(NamedTuple):
    """One operation in the arithmetic behind a number. Terms come in the order applied."""

    op: Literal["base", "add", "multiply", "at_most", "at_least", "round", "armor"]
    value: float
    """The operand; for `round`, what the number was rounded down to."""
    label: str = ""
    """What contributed it: a status, a relic, a card, or the expression as typed."""
    origin: Position | None = None


class Way(NamedTuple):
    """One edge out of a FlowGraph node, as it was when the enemy planned."""

    goto: str
    taken: bool
    condition: str = ""
    holds: bool | None = None
    """The condition's value, or `None` if there is none or it was not tested."""
    odds: float | None = None
    note: str = ""
    values: str = ""
    """What the condition read, as in `ConditionTested`."""


class Decision(NamedTuple):
    """One node of a recorded walk."""

    node: str
    kind: Literal["interrupts", "resume", "branch", "random", "cycle", "move"]
    ways: tuple[Way, ...] = ()
    origin: Position | None = None


@dataclass(frozen=True, kw_only=True)
class Event:
    id: int = 0
    cause: int | None = None
    origin: Position | None = None
    """Where the content that made this happen was written."""


@value_class
class PhaseChanged(Event):
    previous: BattlePhase
    phase: BattlePhase
    turn: int
    reason: str


@value_class
class TurnStarted(Event):
    turn: int
    side: int
    """0 is the player's side, and 1 the other."""


@value_class
class TurnEnded(Event):
    turn: int
    side: int


@value_class
class CardPlayed(Event):
    card: Ref
    target: Ref | None
    cost: int
    terms: tuple[Term, ...] = ()


@value_class
class AttackDeclared(Event):
    unit: Ref
    target: Ref


@value_class
class AbilityUsed(Event):
    unit: Ref
    target: Ref | None
    cost: int
    terms: tuple[Term, ...] = ()


@value_class
class ItemUsed(Event):
    item: Ref
    target: Ref | None
    side: int = 0


@value_class
class KeywordUsed(Event):
    keyword: Ref
    unit: Ref
    amount: int
    terms: tuple[Term, ...] = ()


@value_class
class ExtraTurnGained(Event):
    amount: int
    side: int = 0


@value_class
class UnitMoved(Event):
    """In a row, the others close up. With lanes, a unit that it displaces has its own event."""

    unit: Ref
    place: int


@value_class
class Planned(Event):
    unit: Ref
    move: str
    turn: int
    """The turn in which the move will be performed."""
    walk: tuple[Decision, ...]


@value_class
class MovePerformed(Event):
    unit: Ref
    move: str
    name: str


@value_class
class MoveSkipped(Event):
    unit: Ref
    move: str
    reason: str


@value_class
class StepRan(Event):
    verb: str
    text: str
    performer: Ref
    owner: Ref | None = None
    """For a delayed step: the card, status, relic or unit that it is written on."""


@value_class
class TriggerFired(Event):
    owner: Ref
    """The status, relic, card, unit or encounter that carries the trigger."""
    holder: Ref
    when: str
    left: int | None = None
    """If it has a `limit`: how many more times it can fire."""


@value_class
class ConditionTested(Event):
    """The `if` of a step or of a trigger."""

    owner: Ref
    """The card, move, status, relic, unit or encounter that it is written on."""
    condition: str
    holds: bool
    values: str = ""
    """What it read before it was decided: `self.hp = 14, turn = 3`."""


@value_class
class DamageDealt(Event):
    kind: Literal["attack", "damage", "lose_hp"]
    source: Ref | None
    target: Ref
    amount: int
    """The size of the hit, before armor."""
    absorbed: int
    hp_lost: int
    excess: int
    """The damage past armor that exceeded the target's HP."""
    hp: int
    terms: tuple[Term, ...] = ()
    element: str = ""


@value_class
class Healed(Event):
    unit: Ref
    amount: int
    hp: int
    terms: tuple[Term, ...] = ()


@value_class
class ArmorChanged(Event):
    unit: Ref
    amount: int
    armor: int
    terms: tuple[Term, ...] = ()


@value_class
class MaxHpChanged(Event):
    unit: Ref
    amount: int
    max_hp: int
    terms: tuple[Term, ...] = ()
    hp: int | None = None
    """Its HP afterwards."""


@value_class
class HpSet(Event):
    """HP was set from outside the rules, by `Battle.set_hp` or a cheat."""

    unit: Ref
    hp: int
    max_hp: int


@value_class
class StatsChanged(Event):
    """A unit's own attack and HP have changed by these amounts."""

    unit: Ref
    attack: int
    hp: int
    silenced: bool = False
    hp_after: int | None = None
    max_hp_after: int | None = None


@value_class
class StatusChanged(Event):
    unit: Ref
    status: Ref
    amount: int
    stacks: int
    terms: tuple[Term, ...] = ()


@value_class
class EnergyChanged(Event):
    amount: int
    energy: int
    terms: tuple[Term, ...] = ()
    side: int = 0
    """The seat whose energy it is."""


@value_class
class GoldChanged(Event):
    amount: int
    gold: int
    side: int = 0
    terms: tuple[Term, ...] = ()


@value_class
class ResourceChanged(Event):
    """A resource of the author's own. Energy and gold have events of their own."""

    resource: Ref
    amount: int
    total: int
    terms: tuple[Term, ...] = ()
    side: int = 0


@value_class
class DrawStarted(Event):
    count: int
    terms: tuple[Term, ...] = ()


@value_class
class CardMoved(Event):
    card: Ref
    previous: str
    zone: str
    reason: str = ""
    """Why a rule sent it there, if it was meant for somewhere else: `the hand is full`."""
    side: int = 0
    """The seat that owns it."""
    host: Ref | None = None
    """The unit that an enchantment goes on."""
    after: CardState | None = None
    """`None` for a card that is as printed."""


@value_class
class CardChanged(Event):
    card: Ref
    change: str
    after: CardState | None = None
    by_rule: bool = False
    """A modifier has only run out, or been handed between a minion and its card."""


@value_class
class Shuffled(Event):
    count: int


@value_class
class Summoned(Event):
    unit: Ref
    side: int
    hp: int
    after: UnitState | None = None


@value_class
class Destroyed(Event):
    """It is dying, whatever its HP, and cannot be revived. `Died` follows."""

    unit: Ref


@value_class
class LeftPlay(Event):
    """A minion is gone without dying, because its card has left play."""

    unit: Ref


@value_class
class Died(Event):
    unit: Ref
    hp_lost: int = 0
    """The HP that it still had, if it was destroyed."""


@value_class
class Fled(Event):
    unit: Ref


@value_class
class ChoiceOpened(Event):
    prompt: str
    side: int = 0
    """The seat that must answer."""


@value_class
class ChoiceClosed(Event):
    """The open choice has been answered, or dropped by a cut."""


@value_class
class Cancelled(Event):
    what: str


@value_class
class ChainCut(Event):
    loop: tuple[str, ...]
    """The triggers or steps that kept running, as `name (file:line:column)`."""
    final: bool
    """True for an action's second cut, which ends it."""


@value_class
class RelicGained(Event):
    unit: Ref
    relic: Ref


@value_class
class RelicLost(Event):
    unit: Ref
    relic: Ref


@value_class
class DeckChanged(Event):
    """A card has joined, left or changed in the deck that the hero keeps for the run."""

    card: Ref
    amount: int
    """1, -1, or 0 for a change."""
    place: int | None = None
    """Its index in the deck. `None` for a card that joins at the end."""
    after: CardState | None = None
    side: int = 0


@value_class
class EnergyBoosted(Event):
    """The hero will get more energy on `first_turn` of each battle, and on one turn in `every`."""

    amount: int
    first_turn: int
    every: int


@value_class
class RunEvent(Event):
    """Something that happens between battles. What it does to the hero is below it in the tree."""


@value_class
class StopEntered(RunEvent):
    kind: str
    floor: int


@value_class
class BattleEntered(RunEvent):
    """A new battle has taken the place of the last, and is about to start."""

    encounter: str
    units: tuple[UnitState, ...]
    cards: tuple[int, ...]
    """The `uid` that each card of the run's deck has in it. All are in the draw pile."""
    items: tuple[int, ...] = ()
    """The `uid` that each of the hero's items has in it."""


@value_class
class StageChanged(RunEvent):
    """The last event of a command that leaves the run in another stage."""

    stage: str


@value_class
class OptionChosen(RunEvent):
    """An item of the menu at a rest, a shop or an event, or the answer to a choice it opened."""

    kind: str
    name: str


@value_class
class DropsCollected(RunEvent):
    """The gold and relics that a won battle leaves."""


@value_class
class RewardTaken(RunEvent):
    kind: str


@value_class
class ActStarted(RunEvent):
    """Raised for each act after the first."""

    act: int
    name: str
