"""The phase table: what happens in each phase, in order, and the loop that works through it."""

from __future__ import annotations

from typing import Final

from gcs.base.phases import (
    BATTLE_LOST,
    BATTLE_WON,
    ENEMY_PHASE,
    INITIALIZE,
    NONE,
    OUTCOMES,
    PLAYER_PHASE,
    PLAYER_TURN_END,
    PLAYER_TURN_START,
    TRANSITIONS,
    BattlePhase,
)
from gcs.engine.card_changes import expire_mods
from gcs.engine.choices import answer, close_choice, default_answer
from gcs.engine.damage import reset_armor
from gcs.engine.delays import release
from gcs.engine.hand_rules import MULLIGAN, TRIM, discard_hand, exhaust_ethereal
from gcs.engine.hooks import denial, hooked
from gcs.engine.outcome import outcome, victor
from gcs.engine.planning import perform, plan
from gcs.engine.resources import change_resource, renew_resources
from gcs.engine.seats import boosted_draw, turn_energy
from gcs.engine.stack import resolve
from gcs.engine.statuses import decay
from gcs.engine.triggers import raise_event
from gcs.engine.zones import deal, draw, hand_limit, shuffle
from gcs.events import DrawStarted, PhaseChanged, Term, TurnEnded, TurnStarted
from gcs.model.entities import DRAW, FORECAST_DEAD, Seat
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.log import routine_log
from gcs.model.mechanic_specs import ENERGY
from gcs.model.specs import Code
from gcs.model.state import BUDGET, Agenda, PhaseEntry, State, agenda_of


def advance(state: State, until: PhaseEntry | None = None) -> None:
    """Work until the battle needs a command, is over, or has the entry `until` next.

    Each entry is an action of its own. `until` is for forecasts, and needs a log.
    """
    log = state.log
    if state.busy:
        resolve(state)
    while (agenda := state.agenda) is not None and state.choice is None:
        state.budget = BUDGET
        if log is not None:
            if agenda.entry is until:
                return
            log.under(log.phase)
        state.agenda = agenda.rest
        agenda.entry(state)
        if state.busy:
            resolve(state)


def start(state: State) -> None:
    """Set the battle up, and run to the first decision."""
    enter(state, INITIALIZE, "the battle started")
    advance(state)


def close(state: State) -> None:
    """Go back to NONE, conceding a battle that is still going on."""
    if state.phase is not NONE:
        close_choice(state)
        state.busy = False
        state.stack.clear()
        if state.phase not in OUTCOMES:
            enter(state, BATTLE_LOST, "the battle was closed before its end")
        enter(state, NONE, "teardown")


def enter(state: State, phase: BattlePhase, reason: str) -> None:
    previous = state.phase
    state.agenda = _agenda_for(previous, phase)
    state.phase = phase
    if phase is PLAYER_TURN_START:
        seat = state.seats[state.active]
        if previous is PLAYER_TURN_END and seat.extra_turns:
            seat.extra_turns -= 1
        elif state.turn:
            state.active = state.seats[1 - state.active].side
        state.turn += 1
    state.history.append((phase, state.turn, reason))
    if state.log is not None:
        state.log.under(None)
    if log := routine_log(state):
        log.phase = log.add(PhaseChanged, previous, phase, state.turn, reason)


def _agenda_for(previous: BattlePhase, phase: BattlePhase) -> Agenda | None:
    for way in _WAYS:
        if way.phase is phase and way.previous is previous:
            return way.agenda
    raise RuntimeError(f"{previous} cannot lead to {phase}")


def _proceed(state: State, phase: BattlePhase, reason: str) -> None:
    """Take a transition, unless the outcome check replaces it."""
    if not (state.outcome_dirty and _conclude(state, can_wait=phase is ENEMY_PHASE)):
        enter(state, phase, reason)


def _conclude(state: State, can_wait: bool) -> bool:
    """The outcome check. Returns whether the battle is over."""
    if can_wait and state.seats[0].hero.fate == FORECAST_DEAD:
        return False
    result = outcome(state)
    if result is None:
        return False
    side = victor(state, result[0]) if "battle_won" in state.listened else None
    if side is not None and state.seats[side].side == side:
        state.agenda = Agenda(declare_defeat if side else declare_victory, None)
        _raise_for_side(state, "battle_won", side)
    else:
        enter(state, *result)
    return True


def declare_victory(state: State) -> None:
    """After the `battle_won` triggers, which can still kill the hero."""
    enter(state, *(outcome(state) or (BATTLE_WON, "the battle was won")))


def declare_defeat(state: State) -> None:
    """After the second seat's `battle_won` triggers."""
    result = outcome(state)
    is_lost = result is not None and result[0] is BATTLE_LOST
    enter(state, BATTLE_LOST, result[1] if result and is_lost else "the other seat won")


def _raise_for_side(state: State, name: str, side: int) -> None:
    seat = state.seats[side]
    hero = seat.hero.uid if seat.side == side else 0
    raise_event(state, TriggerEvent(name, hero, hero), side)


def _run(state: State, code: Code, seat: Seat) -> None:
    frame = Frame(code, seat.hero)
    frame.cause = None if state.log is None else state.log.cause
    state.stack.append(frame)
    state.busy = True


# Initialize


def deal_starting_hand(state: State) -> None:
    seats = state.seats if state.is_duel else state.seats[:1]
    is_first_draw = not state.rules.draw_on_first_turn
    for seat in seats:
        shuffle(state, seat)
        pile = seat.zones[DRAW]
        if innate := [card for card in pile if "innate" in card.tags]:
            pile[:] = innate + [card for card in pile if "innate" not in card.tags]
        deal(state, seat, state.rules.starting_hand + boosted_draw(seat, 1) * is_first_draw)
    if state.rules.mulligan:
        for seat in reversed(seats):
            _run(state, MULLIGAN, seat)


def start_player_side(state: State) -> None:
    if "card_dealt" in state.listened:
        for seat in dict.fromkeys(state.seats):
            for card in seat.hand:
                event = TriggerEvent("card_dealt", seat.hero.uid, seat.hero.uid, 0, card.uid)
                raise_event(state, event, seat.hero)
    if "battle_start" in state.listened:
        _raise_for_side(state, "battle_start", 0)


def start_other_side(state: State) -> None:
    if "battle_start" in state.listened:
        _raise_for_side(state, "battle_start", 1)


def plan_enemies(state: State) -> None:
    for unit in state.sides[0] + state.sides[1] if state.hears.ally_moves else state.sides[1]:
        if unit.plan_state is not None:
            plan(state, unit, unit.plan_state)


def begin_next_turn(state: State) -> None:
    _proceed(state, PLAYER_TURN_START, "the enemies have acted" if state.turn else "set-up is done")


# PlayerTurnStart


def open_turn(state: State) -> None:
    """Reset the armor and add the energy. Turn 1 keeps what `battle_start` gave."""
    state.fresh = ()
    seat, log = state.seats[state.active], routine_log(state)
    seat.turns += 1
    if seat.played:
        seat.played_before, seat.played = seat.played[-1], ()
    for side in state.sides:
        for unit in side:
            unit.tally_before_turn = unit.shared_tally()
            unit.spent = 0
    if state.counters:
        state.counters = {key: count for key, count in state.counters.items() if key[0] != "turn"}
    if log is not None:
        log.add(TurnStarted, state.turn, state.active)
    if seat.turns > 1:
        _reset_armor(state)
        if state.rules.energy_mode != "carry" and not (
            state.hears.energy_reset and denial(state, "energy_reset", seat.hero)
        ):
            if log is not None:
                change_resource(
                    state, seat, ENERGY, -seat.energy, log.base(-seat.energy, "unspent")
                )
            seat.energy = 0
    terms: list[Term] | None = None if log is None else []
    change_resource(state, seat, ENERGY, turn_energy(state, seat, terms), terms, seat.hero)
    if state.content.resources:
        renew_resources(state, seat)


def _reset_armor(state: State) -> None:
    for unit in state.sides[state.active]:
        if unit.armor and state.rules.reset_armor:
            reset_armor(state, unit)


def draw_for_turn(state: State) -> None:
    seat, log = state.seats[state.active], routine_log(state)
    if seat.turns == 1 and not state.rules.draw_on_first_turn:
        return
    count = state.rules.draw_per_turn
    terms = None if log is None else log.base(count, "draw_per_turn")
    if more := boosted_draw(seat, seat.turns):
        count += more
        if terms is not None:
            terms.append(Term("add", more, "energy reward"))
    if state.hears.draw_count:
        count = hooked(state, "draw_count", seat.hero, count, terms)
    if log is not None:
        log.cause = log.add(DrawStarted, count, tuple(terms or ()))
    draw(state, seat, count)


def raise_turn_start(state: State) -> None:
    if state.hears.turn_start:
        _raise_for_side(state, "turn_start", state.active)


def decay_at_turn_start(state: State) -> None:
    if state.hears.decay_turn_start:
        decay(state, state.sides[state.active], "turn_start")


def run_delayed(state: State) -> None:
    if state.delayed:
        release(state, "turn_start" if state.phase is PLAYER_TURN_START else "turn_end")


def enforce_hand_limit(state: State) -> None:
    seat = state.seats[state.active]
    if len(seat.hand) > hand_limit(state, seat):
        _run(state, TRIM, seat)


def begin_player_phase(state: State) -> None:
    _proceed(state, PLAYER_PHASE, "the turn is ready")


# PlayerPhase


def await_command(state: State) -> None:
    """Runs as the phase opens and after each command."""
    if state.outcome_dirty and _conclude(state, can_wait=False):
        return
    if state.ending:
        state.ending = False
        enter(state, PLAYER_TURN_END, "a step ended the turn")
        return
    for unit in state.sides[0] + state.sides[1] if state.hears.ally_moves else state.sides[1]:
        if unit.plan_state is not None and unit.plan_state.graph.interrupts:
            plan(state, unit, unit.plan_state)


def end_turn(state: State) -> None:
    _proceed(state, PLAYER_TURN_END, "the player ended the turn")


def time_out(state: State) -> None:
    """Give the default to each of the acting seat's choices, and end its turn if it is in one."""
    side, turn = state.acting, state.turn
    while state.turn == turn and state.acting == side:
        if state.choice is not None:
            answer(state, default_answer(state.choice))
        elif state.phase is PLAYER_PHASE:
            state.do_next(end_turn)
        else:
            return
        advance(state)


# PlayerTurnEnd


def move_allies(state: State) -> None:
    if state.hears.ally_moves:
        allies = [unit for unit in state.sides[state.active] if unit.spec.definition.autonomous]
        # A duel has no EnemyPhase to plan in.
        for unit in allies if state.is_duel else ():
            if unit.plan_state is not None:
                plan(state, unit, unit.plan_state)
        state.movers = tuple([unit.uid for unit in allies])
        state.do_next(next_move)


def raise_turn_end(state: State) -> None:
    if log := routine_log(state):
        log.add(TurnEnded, state.turn, state.active)
    if state.hears.turn_end:
        _raise_for_side(state, "turn_end", state.active)


def decay_at_turn_end(state: State) -> None:
    if state.hears.decay_turn_end:
        decay(state, state.sides[state.active], "turn_end")


def close_turn(state: State) -> None:
    """This-turn modifiers expire, and the other side's turn begins."""
    if state.modified:
        state.modified = False
        for card in state.cards.values():
            if card.mods:
                expire_mods(state, card, "turn")
    if state.seats[state.active].extra_turns:
        _proceed(state, PLAYER_TURN_START, "it is an extra turn")
    elif state.seats[1].side == 0:
        _proceed(state, ENEMY_PHASE, "the player's turn is over")
    else:
        state.do_next(pass_turn)
        if state.active:
            state.do_next(decay_at_round_end)


def pass_turn(state: State) -> None:
    """Where the other side has a seat, its turn takes the place of EnemyPhase."""
    _proceed(state, PLAYER_TURN_START, "the other seat's turn is over")


# EnemyPhase


def open_enemy_turn(state: State) -> None:
    state.active = 1
    state.movers = tuple([unit.uid for unit in state.sides[1]])
    if log := routine_log(state):
        log.add(TurnStarted, state.turn, 1)
    _reset_armor(state)
    raise_turn_start(state)


def next_move(state: State) -> None:
    """The outcome check, and then the next unit's move. Requeued until all have acted."""
    if state.outcome_dirty and _conclude(state, can_wait=True):
        return
    while state.movers:
        unit, state.movers = state.units[state.movers[0]], state.movers[1:]
        if unit.alive and unit.plan_state is not None and unit.plan_state.plan is not None:
            state.do_next(next_move)
            perform(state, unit, unit.plan_state, unit.plan_state.plan)
            return
        if state.log is not None and unit.alive:
            state.log.before_idle_enemy(state, unit)


def decay_at_round_end(state: State) -> None:
    if state.hears.decay_round_end:
        decay(state, state.sides[0] + state.sides[1], "round_end")


PHASE_TABLE: Final[dict[BattlePhase, tuple[PhaseEntry, ...]]] = {
    NONE: (),
    INITIALIZE: (
        deal_starting_hand,
        start_player_side,
        start_other_side,
        plan_enemies,
        begin_next_turn,
    ),
    PLAYER_TURN_START: (
        open_turn,
        draw_for_turn,
        raise_turn_start,
        decay_at_turn_start,
        run_delayed,
        enforce_hand_limit,
        begin_player_phase,
    ),
    PLAYER_PHASE: (await_command,),
    PLAYER_TURN_END: (
        move_allies,
        raise_turn_end,
        exhaust_ethereal,
        discard_hand,
        decay_at_turn_end,
        run_delayed,
        enforce_hand_limit,
        close_turn,
    ),
    ENEMY_PHASE: (
        open_enemy_turn,
        decay_at_turn_start,
        next_move,
        raise_turn_end,
        decay_at_turn_end,
        decay_at_round_end,
        plan_enemies,
        begin_next_turn,
    ),
    BATTLE_WON: (),
    BATTLE_LOST: (),
}


class _Transition:
    def __init__(self, previous: BattlePhase, phase: BattlePhase) -> None:
        self.previous, self.phase, self.agenda = previous, phase, agenda_of(PHASE_TABLE[phase])


_WAYS: Final = sorted(
    [_Transition(phase, one) for phase, following in TRANSITIONS.items() for one in following],
    key=lambda way: way.phase in OUTCOMES,
)
"""The commonest come first."""
