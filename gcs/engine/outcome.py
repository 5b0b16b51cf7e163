"""Whether the battle is over, and if not, why not."""

from __future__ import annotations

from gcs.base.condition_values import with_values
from gcs.base.phases import BATTLE_LOST, BATTLE_WON, NONE, OUTCOMES, BattlePhase
from gcs.engine.conditions import look_at
from gcs.model.entities import FLED, FORECAST_DEAD
from gcs.model.specs import Condition
from gcs.model.state import State


def outcome(state: State) -> tuple[BattlePhase, str] | None:
    """BattleWon or BattleLost, with the reason. A tie is a loss."""
    win_if, lose_if = state.encounter.win_if, state.encounter.lose_if
    if reason := _defeat_reason(state, 0):
        return BATTLE_LOST, reason
    if lose_if is not None and lose_if.holds(state, state.frame_for()):
        return BATTLE_LOST, f"lose_if holds: {_shown(state, lose_if)}"
    if reason := _defeat_reason(state, 1):
        return BATTLE_WON, reason
    if win_if is not None and win_if.holds(state, state.frame_for()):
        return BATTLE_WON, f"win_if holds: {_shown(state, win_if)}"
    state.outcome_dirty = win_if is not None or lose_if is not None
    return None


def _shown(state: State, rule: Condition) -> str:
    """The phase history keeps this, so it is the same with a listener as without."""
    return with_values(rule.expression.source, look_at(state, state.frame_for(), rule)[1])


def is_over(state: State) -> bool:
    return state.phase in OUTCOMES or (state.phase is NONE and bool(state.history))


def winner(state: State) -> int | None:
    """The side that has won, if the battle is over and was not a tie."""
    ended = next((phase for phase, _, _ in reversed(state.history[-2:]) if phase in OUTCOMES), None)
    return None if ended is None else victor(state, ended)


def victor(state: State, ending: BattlePhase) -> int | None:
    """The side that wins by that ending, unless it is a tie."""
    if ending is BATTLE_WON:
        return 0
    return None if _defeat_reason(state, 0) and _defeat_reason(state, 1) else 1


def _defeat_reason(state: State, side: int) -> str:
    seat = state.seats[side]
    if seat.side != side:
        for unit in state.sides[side]:
            if unit.spec.required:
                return ""
        return "no required enemy is left"
    hero = seat.hero
    if hero.gone or hero.fate == FORECAST_DEAD:
        return f"{hero.spec.name} {'fled' if hero.fate == FLED else 'died'}"
    return f"{hero.spec.name} drew from an empty pile" if seat.decked_out else ""


def unmet(state: State) -> tuple[str, ...]:
    """What keeps the battle from ending."""
    required = [] if state.is_duel else [unit for unit in state.sides[1] if unit.spec.required]
    reasons = [f"{unit.spec.name} is required, and has {unit.hp} HP" for unit in required]
    for seat in dict.fromkeys(state.seats):
        reasons.append(f"{seat.hero.spec.name} has {seat.hero.hp} HP")
    for name, rule in (("win_if", state.encounter.win_if), ("lose_if", state.encounter.lose_if)):
        if rule is not None:
            holds, values = look_at(state, state.frame_for(), rule)
            verdict = f"{name} is {'true' if holds else 'false'}: {rule.expression}"
            reasons.append(with_values(verdict, values))
    return tuple(reasons)
