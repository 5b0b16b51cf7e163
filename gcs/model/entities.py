"""The cards, units and seats of one battle. Each is plain data with a written-out `fork`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Final

from mypy_extensions import mypyc_attr

from gcs.content.definitions.cards import CardDef
from gcs.content.definitions.units import UnitDef
from gcs.content.fields import LARGEST
from gcs.content.operators import within_bounds
from gcs.events import Ref
from gcs.model import listening
from gcs.model.loadout import Boost, DeckCard, Mod
from gcs.model.mechanic_specs import KEYWORD
from gcs.model.specs import (
    CardSpec,
    Code,
    GraphNode,
    GraphSpec,
    Hook,
    Rational,
    Traits,
    Trigger,
    UnitSpec,
)

DRAW: Final = "draw"
HAND: Final = "hand"
RESOLVING: Final = "resolving"
DISCARD: Final = "discard"
EXHAUST: Final = "exhaust"
IN_PLAY: Final = "in_play"
GRAVEYARD: Final = "graveyard"
ASIDE: Final = "aside"
"""Where a card is made, and where one that was offered and not taken stays."""
ZONES: Final = (DRAW, HAND, RESOLVING, DISCARD, EXHAUST, IN_PLAY, GRAVEYARD, ASIDE)
"""Every seat has these. It gets any other zone when a card first goes there."""
ITEMS: Final = listening.ITEMS
"""An item is a card of the type `item`, in this zone."""
ZONES_BY_NAME: Final = {
    "hand": HAND,
    "draw_pile": DRAW,
    "discard_pile": DISCARD,
    "exhaust_pile": EXHAUST,
    "in_play": IN_PLAY,
    "graveyard": GRAVEYARD,
}

DYING: Final = "dying"
DESTROYED: Final = "doomed"
"""Dying of `destroy`, so it cannot be revived."""
LEAVING: Final = "leaving"
"""A minion whose card has left play. It is removed with the next deaths, but does not die."""
DEAD: Final = "dead"
FLED: Final = "fled"
FORECAST_DEAD: Final = "standing"
"""A forecast's dead hero, kept in play so that later enemies still show their intent."""

TALLIES: Final = (
    "hp_lost",
    "times_hurt",
    "damage_dealt",
    "cards_played",
    "cards_drawn",
    "cards_discarded",
    "cards_exhausted",
)
HP_LOST: Final = 0
TIMES_HURT: Final = 1
DAMAGE_DEALT: Final = 2
PLAYED: Final = 3
DRAWN: Final = 4
DISCARDED: Final = 5
EXHAUSTED: Final = 6
_NO_TALLY: Final = [0] * len(TALLIES)
_NO_RESOURCES: Final[Mapping[str, int]] = {}
_NONE_DISARMED: Final[frozenset[int]] = frozenset()
_ref_to: Final = lru_cache(maxsize=512)(Ref)
"""Every fork that is listened to would make the same ones again."""


def clamp(number: int, low: int = -LARGEST, high: int = LARGEST) -> int:
    return low if number < low else high if number > high else number


@mypyc_attr(acyclic=True)
class Card:
    __slots__ = (
        "_ref",
        "charges",
        "cost",
        "deck_card",
        "host",
        "mods",
        "side",
        "spec",
        "tags",
        "uid",
        "values",
        "zone",
    )

    def __init__(
        self, uid: int, spec: CardSpec, side: int, zone: str, deck_card: DeckCard | None = None
    ) -> None:
        self.uid = uid
        self.spec = spec
        self.side = side
        self.zone = zone
        self.deck_card = deck_card
        """What it will be in the run's deck, if it outlives the battle."""
        self.mods: tuple[Mod, ...] = ()
        self.charges = 0
        self.host = 0
        """In play: the minion that it is, or the unit that it enchants."""
        self.cost = spec.cost
        self.tags = spec.tags
        self.values: dict[str, Rational] = spec.values
        self._ref: Ref | None = None

    @property
    def ref(self) -> Ref:
        if self._ref is None:
            self._ref = _ref_to(self.uid, self.spec.id, self.spec.name)
        return self._ref

    def become(self, spec: CardSpec, mods: tuple[Mod, ...]) -> None:
        """Recompute cost, tags, values and keywords from the spec and the modifiers."""
        numbers = spec.values.copy()
        numbers["cost"] = spec.cost
        for mod in mods:
            if mod.op in ("set", "add") and (mod.name in numbers or mod.name.startswith(KEYWORD)):
                held = numbers.get(mod.name, 0) if mod.op == "add" else 0
                if isinstance(held, int):
                    numbers[mod.name] = clamp(held + mod.amount)
                else:
                    numbers[mod.name] = within_bounds(held + mod.amount)
        carried = [name for name in numbers if name.startswith(KEYWORD) and numbers[name] > 0]
        if (carried or spec.carried) and spec.variants is not None:
            spec = spec.variants.carrying(tuple(carried))
        tags = spec.tags
        for mod in mods:
            if mod.op == "tag":
                tags |= {mod.name}
            elif mod.op == "untag":
                tags -= {mod.name}
        self.spec, self.mods, self.tags, self._ref = spec, mods, tags, None
        self.cost = int(numbers.pop("cost"))
        self.values = numbers

    def fork(self) -> Card:
        copy = Card(self.uid, self.spec, self.side, self.zone, self.deck_card)
        copy.charges, copy.host, copy._ref = self.charges, self.host, self._ref
        if self.mods:
            copy.mods, copy.cost = self.mods, self.cost
            copy.tags, copy.values = self.tags, self.values
        return copy


@mypyc_attr(acyclic=True)
class PlanState:
    """Where a unit is in its FlowGraph."""

    __slots__ = (
        "cursor",
        "cycles",
        "detour",
        "disarmed",
        "displaced",
        "graph",
        "interrupt",
        "last_move",
        "plan",
        "repeats",
    )

    def __init__(self, graph: GraphSpec, cursor: str) -> None:
        self.graph = graph
        self.cursor = cursor
        """The node where the next walk starts, interrupts aside."""
        self.plan: GraphNode | None = None
        self.interrupt: int | None = None
        """The index of the interrupt that made the plan, if one did."""
        self.displaced: GraphNode | None = None
        self.detour: str | None = None
        """Where the next walk starts, on the way from an interrupt to `resume`."""
        self.disarmed: frozenset[int] = _NONE_DISARMED
        self.cycles: dict[str, int] = {}
        self.last_move = ""
        self.repeats = 0

    def fork(self) -> PlanState:
        copy = PlanState(self.graph, self.cursor)
        copy.plan, copy.interrupt, copy.displaced = self.plan, self.interrupt, self.displaced
        copy.detour, copy.disarmed = self.detour, self.disarmed
        if self.cycles:
            copy.cycles = self.cycles.copy()
        copy.last_move, copy.repeats = self.last_move, self.repeats
        return copy


@mypyc_attr(acyclic=True, weakrefs=True)
class Unit:
    __slots__ = (
        "__weakref__",
        "_owns_tally",
        "_ref",
        "alive",
        "armor",
        "arrival",
        "attachments",
        "auras",
        "bonus_hp",
        "card",
        "fate",
        "grown",
        "hooks",
        "hp",
        "killer",
        "max_hp",
        "overkill",
        "place",
        "plan_state",
        "relics",
        "side",
        "silenced",
        "spec",
        "spent",
        "statuses",
        "tally",
        "tally_before_turn",
        "triggers",
        "uid",
    )

    def __init__(
        self, uid: int, spec: UnitSpec, side: int, arrival: int, hp: int, max_hp: int
    ) -> None:
        self.uid = uid
        self.spec = spec
        self.side = side
        self.arrival = arrival
        """Its place in its side's order of arrival. A hero's is 0."""
        self.place = 0
        """Its lane. Without lanes, it is set only as it leaves the row."""
        self.hp = hp
        self.max_hp = max_hp
        self.overkill = 0
        """At 0 HP: how far below 0 its damage went."""
        self.armor = 0
        self.alive = True
        self.fate = ""
        self.killer = 0
        self.statuses: dict[str, int] = {}
        self.relics: tuple[str, ...] = ()
        self.plan_state: PlanState | None = None
        self.card = 0
        self.attachments: tuple[int, ...] = ()
        self.grown = (0, 0)
        """The attack and HP that it has gained."""
        self.bonus_hp = 0
        """The part of its maximum HP that comes from hooks."""
        self.spent = 0
        """The actions that it has used."""
        self.silenced = False
        self.tally = _NO_TALLY
        """Shared with forks until it is next counted."""
        self._owns_tally = False
        self.tally_before_turn = _NO_TALLY
        # An index of its own, its relics' and its statuses' traits. Replaced, never edited.
        self.triggers: dict[str, tuple[Trigger, ...]] = spec.traits.triggers
        self.hooks: dict[str, tuple[Hook, ...]] = spec.traits.hooks
        self.auras: dict[str, tuple[Hook, ...]] = spec.traits.auras
        self._ref: Ref | None = None

    @property
    def ref(self) -> Ref:
        if self._ref is None:
            self._ref = _ref_to(self.uid, self.spec.id, self.spec.name)
        return self._ref

    def count(self, tally: int, amount: int) -> None:
        if not self._owns_tally:
            self.tally, self._owns_tally = self.tally.copy(), True
        self.tally[tally] = self.tally[tally] + amount  # `+=` would box both numbers

    def shared_tally(self) -> list[int]:
        """The tally as it is now. Later counts go to a copy."""
        self._owns_tally = False
        return self.tally

    @property
    def gone(self) -> bool:
        return self.fate in (DEAD, FLED, LEAVING)

    def fork(self) -> Unit:
        copy = Unit(self.uid, self.spec, self.side, self.arrival, self.hp, self.max_hp)
        copy.armor, copy.alive, copy.fate = self.armor, self.alive, self.fate
        copy.killer, copy.relics = self.killer, self.relics
        if self.statuses:
            copy.statuses = self.statuses.copy()
        copy.plan_state = self.plan_state and self.plan_state.fork()
        copy.card, copy.attachments, copy.grown = self.card, self.attachments, self.grown
        copy.bonus_hp, copy.spent, copy.silenced = self.bonus_hp, self.spent, self.silenced
        copy.overkill, copy.place = self.overkill, self.place
        copy.tally = self.shared_tally()
        copy.tally_before_turn, copy._ref = self.tally_before_turn, self._ref
        copy.triggers, copy.hooks, copy.auras = self.triggers, self.hooks, self.auras
        return copy


@mypyc_attr(acyclic=True)
class Seat:
    """A hero with energy and piles. The draw pile is top first; the others, oldest first."""

    __slots__ = (
        "boosts",
        "decked_out",
        "energy",
        "extra_turns",
        "fatigue",
        "gold",
        "hand",
        "hero",
        "played",
        "played_before",
        "resources",
        "side",
        "turns",
        "zones",
    )

    def __init__(self, side: int, hero: Unit, zones: dict[str, list[Card]]) -> None:
        self.side = side
        self.hero = hero
        self.zones = zones
        self.hand = zones[HAND]
        self.energy = 0
        self.gold = 0
        self.resources: Mapping[str, int] = _NO_RESOURCES
        """Its other resources, once they have changed. Replaced, never edited."""
        self.turns = 0
        self.extra_turns = 0
        self.fatigue = 0
        self.decked_out = False
        self.boosts: tuple[Boost, ...] = ()
        self.played: tuple[int, ...] = ()
        """The cards played this turn."""
        self.played_before = 0
        """The last card played in an earlier turn."""

    def fork(self, units: dict[int, Unit], cards: dict[int, Card]) -> Seat:
        """Its cards are forked here, and put into `cards`."""
        zones = self.zones.copy()
        for zone, pile in self.zones.items():
            zones[zone] = forked = [card.fork() for card in pile]
            for card in forked:
                cards[card.uid] = card
        copy = Seat(self.side, units[self.hero.uid], zones)
        copy.energy, copy.gold, copy.turns = self.energy, self.gold, self.turns
        copy.fatigue, copy.decked_out = self.fatigue, self.decked_out
        copy.boosts, copy.played, copy.played_before = self.boosts, self.played, self.played_before
        copy.resources, copy.extra_turns = self.resources, self.extra_turns
        return copy


NO_CODE: Final = Code("", "engine", (), (), 0)


def _placeholder_card(name: str) -> CardSpec:
    definition = CardDef()
    return CardSpec(
        "", name, 0, False, frozenset(), {}, "none", NO_CODE, Traits(), (), {}, definition
    )


def _placeholder_unit() -> Unit:
    definition = UnitDef()
    spec = UnitSpec(
        "",
        "",
        "nobody",
        (0, 0),
        0,
        (),
        (),
        frozenset(),
        None,
        None,
        False,
        (),
        Traits,
        definition,
    )
    unit = Unit(0, spec, 0, 0, 0, 0)
    unit.alive, unit.fate = False, DEAD
    return unit


UNKNOWN_CARD: Final = _placeholder_card("a card")
"""The placeholder for a card that the player may not see."""

# Expressions never fail: where there is no unit or card, they read these, and steps skip them.
NO_UNIT: Final = _placeholder_unit()
NO_CARD: Final = Card(0, _placeholder_card("no card"), 0, ASIDE)
