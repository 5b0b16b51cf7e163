"""The Enemies tab: each FlowGraph with its last walk, and forecasts beside what then happened."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Final

from textual.content import Content

from gcs import events
from gcs.events import DamageDealt, Event, Planned
from gcs.journal import Forecast, PlanRecord, Round, UnitRecord, last_walk, rounds
from gcs.text.ledger import causes, forecast_rows, hp_change, ledger_rows
from gcs_monitor import flowgraph
from gcs_monitor.arithmetic import arithmetic, written_at
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.styled_text import (
    BAD,
    BLANK,
    HEADING,
    HIGHLIGHT,
    MUTED,
    STRONG,
    check_mark,
    fit,
    line,
    place,
)
from gcs_monitor.tab_page import Details, Location, TabPage
from gcs_monitor.wording import describe, intent_text, move_text

FORECAST: Final = "Forecast"
_ROUNDS: Final = 12
_COLUMN: Final = 27


def page(selected: SelectedRecord, view: str) -> TabPage:
    enemies = {selected.names[unit.uid]: unit for unit in selected.enemies}
    if not enemies:
        page = TabPage("FlowGraphs")
        page.add(
            "none", 0, line(("No unit here follows a FlowGraph, so there is no forecast.", MUTED))
        )
        return page
    views = (*enemies, FORECAST)
    page = TabPage("", views=views, view=view if view in views else views[0], details_title="Why")
    past = list(islice(rounds(selected.journal.records, selected.index), _ROUNDS + 1))
    unit = enemies.get(page.view)
    if unit and unit.plan_state:
        _enemy(page, selected, unit, unit.plan_state)
    else:
        page.title, page.details_share = "What ending the turn costs", 55
    _compare(page, selected, unit, past[:_ROUNDS])
    if len(past) > _ROUNDS:
        page.add("earlier", 1, line(("Step back for earlier rounds.", MUTED)))
    return page


def _enemy(
    page: TabPage, selected: SelectedRecord, unit: UnitRecord, plan_state: PlanRecord
) -> None:
    graph = selected.catalogue.graphs.get(plan_state.graph)
    planned = last_walk(selected.journal.records, selected.index, unit.uid)
    page.title = f"FlowGraph {place(graph.origin)}" if graph else "FlowGraph"
    name = (selected.names[unit.uid], HEADING)
    if planned is None:
        title = line(name, " has not planned yet")
    else:
        move = (selected.move_name(unit.uid, planned.move), HIGHLIGHT)
        title = line(
            name, " chose ", move, f" for turn {planned.turn}, {flowgraph.chance(planned)}"
        )
    health = line((unit.fate or f"{unit.hp}/{unit.max_hp} HP", MUTED))
    page.add(unit.uid, 0, title, health, partial(_why, selected, unit, plan_state, planned))
    if graph:
        page.rows += flowgraph.graph_rows(graph, planned, unit.uid)


def _why(
    selected: SelectedRecord, unit: UnitRecord, plan_state: PlanRecord, planned: Planned | None
) -> Details:
    if planned:
        yield from flowgraph.explain_walk(planned)
        if plan_state.plan and plan_state.plan != planned.move:
            yield line((f"Its plan has since been set to {plan_state.plan}.", BAD))
    if plan_state.displaced:
        yield line(f"An interrupt has displaced {plan_state.displaced}.")
    graph = selected.catalogue.graphs.get(plan_state.graph)
    interrupts = graph.interrupts if graph else ()
    for edge, values in zip(interrupts, plan_state.interrupt_values, strict=False):
        if values:
            yield line(("! ", HIGHLIGHT), f"if {edge.condition}", (f"  now {values}", MUTED))
    if plan_state.last_move:
        yield line((f"last_move {plan_state.last_move} · repeats {plan_state.repeats}", MUTED))
    forecast = selected.record.forecast
    if forecast and (intent := forecast.intents.get(unit.uid)):
        yield BLANK
        yield line(("If the turn ends now: ", HEADING), intent_text(intent))
        yield from _numbers(selected, intent.effects)
    if graph:
        yield from written_at(graph.origin)


def _compare(
    page: TabPage, selected: SelectedRecord, unit: UnitRecord | None, past: Sequence[Round]
) -> None:
    page.add("rounds", 0, line(("Turn  " + "Forecast".ljust(_COLUMN + 1) + "Outcome", HEADING)))
    now = selected.record.forecast
    coming = [Round(selected.snapshot.turn, -1, now, ())] if now else []
    for one in (*coming, *past):
        said, done, kept = _enemy_round(one, unit) if unit else _hero_round(one, selected)
        if not (said or done):
            continue
        link = None if one.index < 0 else Location("Events", one.index)
        outcome = line(done or "does not act") if link else line(("to come", MUTED))
        text = line((f"{one.turn:<5}", MUTED), fit(line(said or "none"), _COLUMN), " ", outcome)
        verdict = _verdict(one.forecast, kept) if link and said else BLANK
        details = partial(_round, selected, one, unit)
        page.add(("round", one.turn), 1, text, verdict, details, link=link)
        if unit is None and page.start is None:
            page.start = ("round", one.turn)


def _verdict(forecast: Forecast | None, kept: bool) -> Content:
    if not kept and forecast and forecast.depends_on:
        return line((f"≈ {', '.join(forecast.depends_on)}", MUTED))
    return check_mark(kept)


def _performed(raised: Sequence[Event], uid: int) -> tuple[str, list[Event]]:
    """The move that a unit made, and the events of its own steps, without those of triggers."""
    name, steps, effects = "", set[int | None](), []
    for event in raised:
        if event.id == 0:  # Event ids restart with the command that answers a choice.
            steps.clear()
        if isinstance(event, events.MovePerformed) and event.unit.uid == uid:
            name = event.name
            steps.add(event.id)
        elif isinstance(event, events.StepRan):
            resumed = name and event.cause is None and event.performer.uid == uid
            if event.cause in steps or resumed:
                steps.add(event.id)
        elif event.cause in steps and not isinstance(
            event, events.TriggerFired | events.ConditionTested
        ):
            effects.append(event)
    return name, effects


def _enemy_round(one: Round, unit: UnitRecord) -> tuple[str, str, bool]:
    """What was forecast, what happened, and whether they agree."""
    intent = one.forecast.intents.get(unit.uid) if one.forecast else None
    name, effects = _performed(one.events, unit.uid)
    predicted = intent.effects if intent else ()
    hits = [hit for hit in effects if isinstance(hit, DamageDealt)]
    harmed = {hit.target.uid for hit in predicted if isinstance(hit, DamageDealt)}
    done = move_text(name, [hit.amount for hit in hits if hit.target.uid != unit.uid])
    if intent is None:
        return "", done, True
    expected = [hit.amount for hit in predicted if isinstance(hit, DamageDealt)]
    landed = [hit.amount for hit in hits if hit.target.uid in harmed or not harmed]
    # A forecast continues after the hero's death, but the battle stops there.
    if one.forecast and one.forecast.lethal:
        return intent_text(intent), done, landed == expected[: len(landed)]
    return intent_text(intent), done, name == intent.name * intent.acts and landed == expected


def _hits_on_hero(one: Round, selected: SelectedRecord) -> list[DamageDealt]:
    hero = selected.snapshot.seats[0].hero
    return [hit for hit in one.events if isinstance(hit, DamageDealt) and hit.target.uid == hero]


def _hero_round(one: Round, selected: SelectedRecord) -> tuple[str, str, bool]:
    lost = -sum(line.change for line in one.ledger if line.kind in ("hit", "death"))
    if (forecast := one.forecast) is None:
        return "", f"lost {lost} HP", True
    left = ", LETHAL" if forecast.lethal else f" → {forecast.hp_after}"
    said = hp_change(forecast, brief=any(line.change > 0 for line in forecast.ledger))
    return f"{said or 'lose 0 HP'}{left}", f"lost {lost} HP", lost == forecast.hp_loss


def _round(selected: SelectedRecord, one: Round, unit: UnitRecord | None) -> Details:
    if one.index >= 0:
        yield line(("Outcome", STRONG))
        if unit is None:
            yield from map(line, ledger_rows(one.ledger, selected.names) or ["No HP was lost."])
        raised = _performed(one.events, unit.uid)[1] if unit else _hits_on_hero(one, selected)
        yield from _numbers(selected, raised)
    if forecast := one.forecast:
        yield line(("Forecast", STRONG))
        intent = forecast.intents.get(unit.uid) if unit else None
        if unit is None:
            yield from map(line, forecast_rows(forecast, selected.names))
        elif forecast.depends_on and not (intent and intent.certain and forecast.uncertainty):
            yield line(f"It depends on {causes(forecast)}.")
        yield from _numbers(selected, intent.effects if intent else () if unit else forecast.hits)


def _numbers(selected: SelectedRecord, raised: Sequence[Event]) -> Details:
    for event in raised[:40]:
        if not isinstance(event, events.StepRan):
            hit = event if isinstance(event, DamageDealt) else None
            attacker = hit.source if hit and hit.source != hit.target else None
            by = f"{selected.names.get(attacker.uid, attacker.name)}: " if attacker else ""
            yield line(by, describe(event, selected))
            yield from arithmetic(getattr(event, "terms", ()))
