"""Saves a battle that is waiting for a command, and restores it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from functools import cache, lru_cache
from itertools import compress, islice, starmap
from operator import attrgetter
from typing import Any, Final, TypeAlias, TypeVar

from gcs.base.phases import BattlePhase
from gcs.engine import hand_rules, turns
from gcs.engine.setup import NO_ENCOUNTER
from gcs.engine.statuses import index_traits
from gcs.engine.triggers import ENGINE_CODE
from gcs.model.content import Content
from gcs.model.entities import (
    ASIDE,
    ITEMS,
    NO_CARD,
    NO_UNIT,
    TALLIES,
    ZONES,
    Card,
    PlanState,
    Seat,
    Unit,
)
from gcs.model.frames import Delayed, Frame, TriggerEvent
from gcs.model.rng import Rng
from gcs.model.state import PhaseEntry, State, agenda_of
from gcs.saving.schema import (
    SavedBattle,
    SavedCard,
    SavedDelay,
    SavedEvent,
    SavedFrame,
    SavedPlanState,
    SavedRng,
    SavedSeat,
    SavedUnit,
)

T = TypeVar("T")
History: TypeAlias = Iterable[tuple[BattlePhase, int, str]]

INVALID_STATE_ERRORS: Final = (
    LookupError,
    ValueError,
    TypeError,
    AttributeError,
    ArithmeticError,
    AssertionError,
)
"""What the rules raise on a state that no play could lead to."""

DERIVED: Final[Mapping[type, tuple[type, set[str]]]] = {
    # The history grows with the battle, so the caller stores it separately. The log, the pending
    # triggers and the count of items exist only within a command.
    State: (
        SavedBattle,
        {
            "content",
            "rules",
            "history",
            "log",
            "pending",
            "items_read",
            "reading",
            "outcome_dirty",
            "listened",
            "hears",
            "_registered",
            "off_unit",
        },
    ),
    Unit: (SavedUnit, {"_owns_tally", "_ref", "triggers", "hooks", "auras"}),
    Card: (SavedCard, {"_ref", "zone", "cost", "tags", "values"}),
    Seat: (SavedSeat, {"hand"}),
    PlanState: (SavedPlanState, set()),
    Frame: (SavedFrame, {"cause"}),
    Rng: (SavedRng, {"_starts"}),
}
"""For each class, how it is saved, and the slots that are recomputed instead."""

ENTRIES: Final[Mapping[str, PhaseEntry]] = {
    "deal_starting_hand": turns.deal_starting_hand,
    "start_player_side": turns.start_player_side,
    "start_other_side": turns.start_other_side,
    "plan_enemies": turns.plan_enemies,
    "begin_next_turn": turns.begin_next_turn,
    "open_turn": turns.open_turn,
    "draw_for_turn": turns.draw_for_turn,
    "raise_turn_start": turns.raise_turn_start,
    "decay_at_turn_start": turns.decay_at_turn_start,
    "run_delayed": turns.run_delayed,
    "enforce_hand_limit": turns.enforce_hand_limit,
    "begin_player_phase": turns.begin_player_phase,
    "await_command": turns.await_command,
    "move_allies": turns.move_allies,
    "raise_turn_end": turns.raise_turn_end,
    "exhaust_ethereal": hand_rules.exhaust_ethereal,
    "discard_hand": hand_rules.discard_hand,
    "decay_at_turn_end": turns.decay_at_turn_end,
    "close_turn": turns.close_turn,
    "open_enemy_turn": turns.open_enemy_turn,
    "next_move": turns.next_move,
    "decay_at_round_end": turns.decay_at_round_end,
    "end_turn": turns.end_turn,
    "pass_turn": turns.pass_turn,
    "declare_victory": turns.declare_victory,
    "declare_defeat": turns.declare_defeat,
}
"""The stored name of each entry that a saved agenda can hold. These names never change."""

_ENTRY_NAMES: Final = {entry: name for name, entry in ENTRIES.items()}


def _field_names(schema: type) -> tuple[str, ...]:
    return tuple(field.name for field in fields(schema))


_names: Final[Callable[[type], tuple[str, ...]]] = cache(_field_names)


def saved_as(schema: type[T], live: object, **converted: Any) -> T:
    """Fill a schema. Each field that is not given is the attribute of the same name."""
    for name in _names(schema):
        if name not in converted:
            converted[name] = getattr(live, name)
    return schema(**converted)


def filled(live: T, saved: object, **converted: Any) -> T:
    """The reverse of `saved_as`."""
    for name in _names(type(saved)):
        setattr(live, name, converted[name] if name in converted else getattr(saved, name))
    return live


def save_battle(state: State, already_saved: int = 0) -> SavedBattle:
    """Leaves out the first `already_saved` of the archived units."""
    archived = islice(
        reversed(state.archived.values()), max(len(state.archived) - already_saved, 0)
    )
    return saved_as(
        SavedBattle,
        state,
        encounter=state.encounter.key,
        rng=SavedRng(state.rng.seed, dict(state.rng.streams)),
        units=tuple(map(_save_unit, state.current_units())),
        archived=tuple(map(_save_unit, archived))[::-1],
        cards=_saved_cards(tuple(map(_CARD_FIELDS, state.cards.values()))),
        sides=tuple(map(_uids, state.sides)),
        seats=tuple(map(_save_seat, dict.fromkeys(state.seats))),
        agenda=tuple(_ENTRY_NAMES[entry] for entry in reversed(state.entries())),
        counters=tuple(state.counters.items()),
        delayed=tuple(
            saved_as(SavedDelay, one, frame=_save_frame(one.frame)) for one in state.delayed
        ),
        stack=tuple(map(_save_frame, state.stack)),
    )


_CARD_FIELDS: Final = attrgetter(*["spec.key" if n == "spec" else n for n in _names(SavedCard)])


@lru_cache(2)
def _saved_cards(rows: tuple[tuple[Any, ...], ...]) -> tuple[SavedCard, ...]:
    """Most commands change none of them."""
    return tuple(starmap(SavedCard, rows))


def restore_battle(
    content: Content, saved: SavedBattle, history: History, earlier: Iterable[Unit] = ()
) -> State:
    """`earlier` are the archived units that the save leaves out.

    Raises `LookupError` or `ValueError` if the save names something that is not there.
    """
    encounter = content.encounters[saved.encounter] if saved.encounter else NO_ENCOUNTER
    rng = Rng(saved.rng.seed, dict(saved.rng.streams))
    units = {one.uid: _unit(content, one) for one in saved.units}
    archived = {
        one.uid: one for one in (*earlier, *(_unit(content, one) for one in saved.archived))
    }
    if archived:
        if not (archived.keys().isdisjoint(units) and all(one.gone for one in archived.values())):
            raise ValueError("an archived unit is still in the battle")
        units = dict(sorted((units | archived).items()))
    cards = {one.uid: _card(content, one) for one in saved.cards}
    seats = [_seat(one, units, cards) for one in saved.seats]
    zones = {*ZONES, ITEMS, *content.zones}
    if not all(zones.issuperset(one.zones) for one in saved.seats):
        raise ValueError("a card is in a zone that does not exist")
    if not all(one.resources.keys() <= content.resources.keys() for one in saved.seats):
        raise ValueError("a seat holds a resource that does not exist")
    placed = [uid for one in saved.seats for pile in one.zones.values() for uid in pile]
    if sorted(placed) != sorted(cards):
        raise ValueError("a card is not in exactly one zone")
    if saved.choice is not None and saved.choice.side not in [seat.side for seat in seats]:
        raise ValueError("no seat can answer the open choice")
    state = filled(
        State(content, encounter, rng, saved.shuffle),
        saved,
        encounter=encounter,
        rng=rng,
        units=units,
        archived=archived,
        cards=cards,
        sides=tuple([units[uid] for uid in side] for side in saved.sides),
        seats=(seats[0], seats[-1]),
        agenda=agenda_of([ENTRIES[name] for name in reversed(saved.agenda)]),
        counters=dict(saved.counters),
        delayed=tuple(
            Delayed(one.turn, one.at, _frame(content, one.frame, units, cards))
            for one in saved.delayed
        ),
        stack=[_frame(content, one, units, cards) for one in saved.stack],
    )
    state.history = list(history)
    state.register_traits(encounter.traits)
    for unit in units.values():
        index_traits(state, unit)
    for card in cards.values():
        state.register_traits(card.spec.traits)
    return state


def why_invalid(error: Exception) -> str:
    """For one of `INVALID_STATE_ERRORS`."""
    return f"nothing is called {error}" if isinstance(error, KeyError) else str(error)


def _uids(entities: Iterable[Unit | Card]) -> tuple[int, ...]:
    return tuple([piece.uid for piece in entities])


def _card(content: Content, saved: SavedCard) -> Card:
    spec = content.cards[saved.spec]
    card = filled(Card(saved.uid, spec, saved.side, ASIDE), saved, spec=spec)
    if card.mods:
        card.become(spec, card.mods)
    return card


def _save_unit(unit: Unit) -> SavedUnit:
    return saved_as(
        SavedUnit,
        unit,
        spec=unit.spec.key,
        statuses=tuple(unit.statuses.items()),
        plan_state=unit.plan_state and _save_plan_state(unit.plan_state),
        tally=_named(unit.tally),
        tally_before_turn=_named(unit.tally_before_turn),
    )


def _named(tally: list[int]) -> dict[str, int]:
    return dict(compress(zip(TALLIES, tally, strict=True), tally))


def _unit(content: Content, saved: SavedUnit) -> Unit:
    spec = content.units[saved.spec]
    return filled(
        Unit(saved.uid, spec, saved.side, saved.arrival, saved.hp, saved.max_hp),
        saved,
        spec=spec,
        statuses=dict(saved.statuses),
        plan_state=saved.plan_state and _plan_state(content, saved.plan_state),
        tally=[saved.tally.get(name, 0) for name in TALLIES],
        tally_before_turn=[saved.tally_before_turn.get(name, 0) for name in TALLIES],
    )


def _save_plan_state(plan_state: PlanState) -> SavedPlanState:
    return saved_as(
        SavedPlanState,
        plan_state,
        graph=plan_state.graph.key,
        plan=plan_state.plan and plan_state.plan.id,
        displaced=plan_state.displaced and plan_state.displaced.id,
        disarmed=tuple(sorted(plan_state.disarmed)),
        cycles=dict(plan_state.cycles),
    )


def _plan_state(content: Content, saved: SavedPlanState) -> PlanState:
    graph = content.flowgraphs[content.path_for(saved.graph)]
    return filled(
        PlanState(graph, graph.nodes[saved.cursor].id),
        saved,
        graph=graph,
        plan=None if saved.plan is None else graph.nodes[saved.plan],
        displaced=None if saved.displaced is None else graph.nodes[saved.displaced],
        disarmed=frozenset(saved.disarmed),
        cycles=dict(saved.cycles),
    )


def _save_seat(seat: Seat) -> SavedSeat:
    zones = {zone: _uids(pile) for zone, pile in seat.zones.items() if pile}
    return saved_as(SavedSeat, seat, hero=seat.hero.uid, zones=zones)


def _seat(saved: SavedSeat, units: dict[int, Unit], cards: dict[int, Card]) -> Seat:
    zones: dict[str, list[Card]] = {zone: [] for zone in ZONES}
    for zone, uids in saved.zones.items():
        for uid in uids:
            zones.setdefault(zone, []).append(cards[uid])
            cards[uid].zone = zone
    hero = units[saved.hero]
    return filled(Seat(saved.side, hero, zones), saved, hero=hero, zones=zones)


def _save_frame(frame: Frame) -> SavedFrame:
    return saved_as(
        SavedFrame,
        frame,
        code=frame.code.path,
        pc=frame.code.labels[frame.pc],
        me=frame.me.uid,
        target=frame.target.uid,
        this=frame.this.uid,
        it=frame.it.uid,
        event=SavedEvent(*[getattr(frame.event, name) for name in SavedEvent._fields]),
        terms=None if frame.terms is None else tuple(frame.terms),
    )


def _frame(
    content: Content, saved: SavedFrame, units: dict[int, Unit], cards: dict[int, Card]
) -> Frame:
    code = ENGINE_CODE.get(saved.code) or content.codes[content.path_for(saved.code)]
    me = units[saved.me]
    return filled(
        Frame(code, me),
        saved,
        code=code,
        pc=code.labels.index(saved.pc),
        me=me,
        target=units[saved.target] if saved.target else NO_UNIT,
        this=cards[saved.this] if saved.this else NO_CARD,
        it=(units.get(saved.it) or cards[saved.it]) if saved.it else NO_UNIT,
        event=TriggerEvent(*saved.event),
        terms=None if saved.terms is None else list(saved.terms),
    )
