"""How a unit walks its FlowGraph to a plan, and performs it."""

from __future__ import annotations

from typing import Final

from gcs.base.phases import PLAYER_PHASE, PLAYER_TURN_START
from gcs.content.definitions.graphs import RESUME
from gcs.engine.conditions import look_at
from gcs.engine.hooks import denial
from gcs.engine.places import opposite
from gcs.events import Decision, MovePerformed, MoveSkipped, Planned, Way
from gcs.model.entities import NO_CARD, NO_UNIT, PlanState, Unit
from gcs.model.frames import Frame
from gcs.model.rolls import move_stream, stream_name
from gcs.model.specs import Arm, GraphNode
from gcs.model.state import State

_REPLANS: Final = "replans"


def coming_turn(state: State) -> int:
    """The turn in which a move that is planned now will be performed."""
    return state.turn if state.phase in (PLAYER_PHASE, PLAYER_TURN_START) else state.turn + 1


def plan_if_player_can_react(state: State, unit: Unit) -> None:
    """Plan now, during the player's turn. At other times the phase table plans later."""
    if unit.plan_state is not None and state.phase in (PLAYER_PHASE, PLAYER_TURN_START):
        plan(state, unit, unit.plan_state)


def replan(state: State, frame: Frame, unit: Unit, move: str) -> None:
    """Give a unit that move, or another by its graph. Only while the player can still react."""
    plan_state, log = unit.plan_state, state.log
    if plan_state is None or state.phase not in (PLAYER_PHASE, PLAYER_TURN_START):
        return
    node = plan_state.graph.nodes.get(move or plan_state.detour or plan_state.cursor)
    if node is None or (log is not None and log.is_forecast):
        return
    walk: list[Decision] | None = None if log is None else []
    dropped, plan_state.interrupt = plan_state.plan, None
    plan_state.plan = _walk(state, unit, plan_state, node.id, walk, dropped.id if dropped else "")
    _log_plan(state, unit, plan_state.plan, walk)


def plan(state: State, unit: Unit, plan_state: PlanState) -> None:
    """Test the interrupts, and then plan if the enemy has no plan."""
    if state.log is not None and state.log.is_forecast:
        return  # A forecast never shows the next plan.
    walk: list[Decision] | None = None if state.log is None else []
    start = _fired_interrupt(state, unit, plan_state, walk) if plan_state.graph.interrupts else None
    if start is not None:
        plan_state.plan = _walk(state, unit, plan_state, start, walk)
    elif plan_state.plan is not None:
        return
    elif plan_state.displaced is not None and plan_state.detour is None:
        plan_state.plan, plan_state.displaced = plan_state.displaced, None
        if walk is not None:
            walk += [Decision(RESUME, "resume"), _decided(plan_state.plan)]
    else:
        plan_state.plan = _walk(
            state, unit, plan_state, plan_state.detour or plan_state.cursor, walk
        )
    if state.log is not None:
        _log_plan(state, unit, plan_state.plan, walk)


def _log_plan(state: State, unit: Unit, move: GraphNode, walk: list[Decision] | None) -> None:
    if state.log is not None:
        state.log.add_at(
            move.definition.position,
            Planned,
            unit.ref,
            move.id,
            coming_turn(state),
            tuple(walk or ()),
        )


def _fired_interrupt(
    state: State, unit: Unit, plan_state: PlanState, walk: list[Decision] | None
) -> str | None:
    """Test every interrupt. If one replaces the plan, return the node that it leads to."""
    frame = state.frame_for(unit)
    start, ways = None, []
    for index, interrupt in enumerate(plan_state.graph.interrupts):
        condition, goto, once = interrupt.condition, interrupt.goto, interrupt.once
        holds = bool(condition.holds(state, frame))
        armed = index not in plan_state.disarmed
        fires = holds and armed and (plan_state.interrupt is None or index < plan_state.interrupt)
        if fires:
            if (
                plan_state.interrupt is None
                and plan_state.detour is None
                and plan_state.plan is not None
            ):
                plan_state.displaced = plan_state.plan
            plan_state.interrupt, start = index, goto
        elif not holds and not armed and not once:
            plan_state.disarmed -= {index}
        if walk is not None:
            note = "" if armed else "spent" if once else "disarmed"
            _, values = look_at(state, frame, condition)
            ways.append(Way(goto, fires, condition.expression.source, holds, None, note, values))
    if walk is not None:
        walk.append(
            Decision("interrupts", "interrupts", tuple(ways), plan_state.graph.definition.position)
        )
    return start


def _walk(
    state: State,
    unit: Unit,
    plan_state: PlanState,
    start: str,
    walk: list[Decision] | None,
    dropped: str | None = None,
) -> GraphNode:
    """A roll avoids the move that has just been `dropped`, if it has another to take."""
    nodes = plan_state.graph.nodes
    node = nodes[start]
    frame = stream = None
    while node.kind != "move":
        frame = frame or state.frame_for(unit)
        arms = node.arms
        weights = None
        if node.kind == "cycle":
            taken = plan_state.cycles.get(node.id, 0)
            plan_state.cycles[node.id] = (taken + 1) % len(arms)
        elif node.kind == "branch":
            taken = 0
            while (test := arms[taken].condition) and not test.holds(state, frame):
                taken += 1
        else:
            stream = stream or f"plan/{stream_name(unit)}/{coming_turn(state)}/{start}"
            weights = _open_weights(state, frame, plan_state, arms)
            if dropped is not None:
                others = [n * (arm.goto != dropped) for n, arm in zip(weights, arms, strict=True)]
                stream, weights = _REPLANS, others if any(others) else weights
            if state.log is not None and max(weights) < sum(weights):
                state.log.reveal("roll")
            taken = state.rng.weighted(stream, weights)
        if walk is not None:
            walk.append(_decided(node, _ways(state, frame, node, taken, weights)))
        node = nodes[arms[taken].goto]
    if stream is not None and dropped is None:
        del state.rng.streams[stream]
    if walk is not None:
        walk.append(_decided(node))
    return node


def _open_weights(
    state: State, frame: Frame, plan_state: PlanState, arms: tuple[Arm, ...]
) -> list[int]:
    weights = [
        arm.weight if arm.condition is None or arm.condition.holds(state, frame) else 0
        for arm in arms
    ]
    if not any(_is_at_limit(plan_state, arm) for arm in arms):
        return weights
    within = [0 if _is_at_limit(plan_state, arms[n]) else weights[n] for n in range(len(arms))]
    return within if any(one > 0 for one in within) else weights


def _is_at_limit(plan_state: PlanState, arm: Arm) -> bool:
    most = arm.max_repeats or 0
    return 0 < most <= plan_state.repeats and arm.goto == plan_state.last_move


def _decided(node: GraphNode, ways: tuple[Way, ...] = ()) -> Decision:
    return Decision(node.id, node.kind, ways, node.definition.position)


def _ways(
    state: State, frame: Frame, node: GraphNode, taken: int, weights: list[int] | None
) -> tuple[Way, ...]:
    ways = []
    for index, arm in enumerate(node.arms):
        source, holds, odds, note, values = "", None, None, "", ""
        if arm.condition is not None:
            source = arm.condition.expression.source
            holds, values = look_at(state, frame, arm.condition)
        if weights is not None:
            odds = weights[index] / sum(weights)
            if not odds and holds is not False:
                note = f"max_repeats {arm.max_repeats} reached" if arm.max_repeats else "dropped"
        ways.append(Way(arm.goto, index == taken, source, holds, odds, note, values))
    return tuple(ways)


def perform(state: State, unit: Unit, plan_state: PlanState, move: GraphNode) -> None:
    """Put the planned move on the stack, unless a hook stops the unit from acting."""
    log = state.log
    if state.hears.can_act and (hook := denial(state, "can_act", unit)):
        if log is not None:
            log.add_at(hook.origin, MoveSkipped, unit.ref, move.id, hook.owner.name)
        return
    plan_state.repeats = plan_state.repeats + 1 if plan_state.last_move == move.id else 1
    plan_state.last_move, plan_state.plan, plan_state.detour = move.id, None, None
    if plan_state.interrupt is not None:
        plan_state.disarmed |= {plan_state.interrupt}
        plan_state.interrupt = None
    if move.next in plan_state.graph.detours:
        plan_state.detour = move.next
    elif move.next != RESUME:
        plan_state.cursor, plan_state.displaced = move.next, None

    assert move.code is not None
    target = state.seats[0].hero if unit.side else _ally_target(state, unit)
    frame = Frame(move.code, unit, target, NO_CARD, move_stream(unit, state.turn))
    if log is not None:
        frame.cause = log.add_at(move.code.origin, MovePerformed, unit.ref, move.id, move.name)
    state.stack.append(frame)
    state.busy = True


def _ally_target(state: State, unit: Unit) -> Unit:
    """The foe in its lane, or else the first."""
    facing = opposite(state, unit) if state.rules.lanes else NO_UNIT
    return next((foe for foe in (facing, *state.sides[1]) if foe.alive), NO_UNIT)


def end_move(state: State, frame: Frame) -> None:
    state.rng.streams.pop(frame.stream, None)
    state.stack.pop()
    state.busy = True
