"""How an enemy walks its FlowGraph to a plan, and performs it."""

from __future__ import annotations

from gcs.battle.frames import Frame
from gcs.battle.hooks import denial
from gcs.battle.pieces import NO_CARD, Mind, Unit
from gcs.battle.specs import Arm, GraphNode
from gcs.battle.state import State
from gcs.content.definitions.graphs import RESUME
from gcs.events import Decision, MovePerformed, MoveSkipped, Planned, Way
from gcs.phases import PLAYER_PHASE, PLAYER_TURN_START


def coming_turn(state: State) -> int:
    """The turn in which a move that is planned now will be performed."""
    return state.turn if state.phase in (PLAYER_PHASE, PLAYER_TURN_START) else state.turn + 1


def move_stream(unit: Unit, turn: int) -> str:
    return f"move/{unit.arrival}/{turn}"


def plan_if_seen(state: State, unit: Unit) -> None:
    """Plan at once if the player still has a turn in which to see it. Otherwise it can wait."""
    if unit.mind is not None and state.phase in (PLAYER_PHASE, PLAYER_TURN_START):
        plan(state, unit, unit.mind)


def plan(state: State, unit: Unit, mind: Mind) -> None:
    """Test the interrupts, and then see that the enemy has a plan."""
    walk: list[Decision] | None = None if state.log is None else []
    start = _fired_interrupt(state, unit, mind, walk) if mind.graph.interrupts else None
    if start is not None:
        mind.plan = _walk(state, unit, mind, start, walk)
    elif mind.plan is not None:
        return
    elif mind.displaced is not None and mind.detour is None:
        mind.plan, mind.displaced = mind.displaced, None
        if walk is not None:
            walk += [Decision(RESUME, "resume"), _decided(mind.plan)]
    else:
        mind.plan = _walk(state, unit, mind, mind.detour or mind.cursor, walk)
    if state.log is not None:
        planned = Planned(unit.ref, mind.plan.id, coming_turn(state), tuple(walk or ()))
        state.log.add(planned, mind.plan.definition.position)


def _fired_interrupt(
    state: State, unit: Unit, mind: Mind, walk: list[Decision] | None
) -> str | None:
    """Test every interrupt. If one replaces the plan, return the node that it leads to."""
    frame = state.viewpoint(unit)
    start, ways = None, []
    for index, (condition, goto, once) in enumerate(mind.graph.interrupts):
        holds = bool(condition.holds(state, frame))
        armed = index not in mind.disarmed
        fires = holds and armed and (mind.interrupt is None or index < mind.interrupt)
        if fires:
            if mind.interrupt is None and mind.detour is None and mind.plan is not None:
                mind.displaced = mind.plan
            mind.interrupt, start = index, goto
        elif not holds and not armed and not once:
            mind.disarmed -= {index}
        if walk is not None:
            note = "" if armed else "spent" if once else "disarmed"
            ways.append(Way(goto, fires, condition.expression.source, holds, None, note))
    if walk is not None:
        walk.append(
            Decision("interrupts", "interrupts", tuple(ways), mind.graph.definition.position)
        )
    return start


def _walk(
    state: State, unit: Unit, mind: Mind, start: str, walk: list[Decision] | None
) -> GraphNode:
    nodes = mind.graph.nodes
    node = nodes[start]
    frame = stream = None
    while node.kind != "move":
        frame = frame or state.viewpoint(unit)
        arms = node.arms
        weights = None
        if node.kind == "cycle":
            taken = mind.cycles.get(node.id, 0)
            mind.cycles[node.id] = (taken + 1) % len(arms)
        elif node.kind == "branch":
            taken = 0
            while (test := arms[taken].condition) and not test.holds(state, frame):
                taken += 1
        else:
            stream = stream or f"plan/{unit.arrival}/{coming_turn(state)}/{start}"
            weights = _open_weights(state, frame, mind, arms)
            if state.log is not None and max(weights) < sum(weights):
                state.log.reveal("roll")
            taken = state.dice.weighted(stream, weights)
        if walk is not None:
            walk.append(_decided(node, _ways(state, frame, node, taken, weights)))
        node = nodes[arms[taken].goto]
    if stream is not None:
        del state.dice.streams[stream]
    if walk is not None:
        walk.append(_decided(node))
    return node


def _open_weights(state: State, frame: Frame, mind: Mind, arms: tuple[Arm, ...]) -> list[int]:
    weights, within_limit = [], []
    for goto, condition, weight, max_repeats in arms:
        if condition is not None and not condition.holds(state, frame):
            weight = 0
        weights.append(weight)
        worn_out = max_repeats and goto == mind.last_move and mind.repeats >= max_repeats
        within_limit.append(0 if worn_out else weight)
    return within_limit if any(within_limit) else weights


def _decided(node: GraphNode, ways: tuple[Way, ...] = ()) -> Decision:
    return Decision(node.id, node.kind, ways, node.definition.position)


def _ways(
    state: State, frame: Frame, node: GraphNode, taken: int, weights: list[int] | None
) -> tuple[Way, ...]:
    ways = []
    for index, arm in enumerate(node.arms):
        source, holds, odds, note = "", None, None, ""
        if arm.condition is not None:
            source, holds = arm.condition.expression.source, bool(arm.condition.holds(state, frame))
        if weights is not None:
            odds = weights[index] / sum(weights)
            if not odds and holds is not False:
                note = f"max_repeats {arm.max_repeats} reached"
        ways.append(Way(arm.goto, index == taken, source, holds, odds, note))
    return tuple(ways)


def perform(state: State, unit: Unit, mind: Mind, move: GraphNode) -> None:
    """Put the planned move on the stack, unless a hook stops the enemy from acting."""
    log = state.log
    if "can_act" in state.reach and (hook := denial(state, "can_act", unit)):
        if log is not None:
            log.add(MoveSkipped(unit.ref, move.id, hook.owner.name), hook.origin)
        return
    mind.repeats = mind.repeats + 1 if mind.last_move == move.id else 1
    mind.last_move, mind.plan, mind.detour = move.id, None, None
    if mind.interrupt is not None:
        mind.disarmed |= {mind.interrupt}
        mind.interrupt = None
    if move.next in mind.graph.detours:
        mind.detour = move.next
    elif move.next != RESUME:
        mind.cursor, mind.displaced = move.next, None

    assert move.code is not None
    frame = Frame(move.code, unit, state.seats[0].hero, NO_CARD, move_stream(unit, state.turn))
    if log is not None:
        frame.cause = log.add(MovePerformed(unit.ref, move.id, move.name), move.code.origin)
    state.stack.append(frame)
    state.busy = True


def end_move(state: State, frame: Frame) -> None:
    state.dice.streams.pop(frame.stream, None)
    state.stack.pop()
    state.busy = True
