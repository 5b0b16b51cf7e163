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
from gcs_monitor import walks
from gcs_monitor.arithmetic import arithmetic, written_at
from gcs_monitor.ink import BAD, BLANK, HEADING, LIT, MUTED, STRONG, fit, line, place, tick
from gcs_monitor.moment import Moment
from gcs_monitor.page import Details, Page, Place
from gcs_monitor.wording import blows, describe, promise

FORECAST: Final = "Forecast"
_ROUNDS: Final = 12
_COLUMN: Final = 27


def page(moment: Moment, view: str) -> Page:
    enemies = {moment.names[unit.uid]: unit for unit in moment.enemies}
    if not enemies:
        page = Page("FlowGraphs")
        page.add(
            "none", 0, line(("No unit here follows a FlowGraph, so there is no forecast.", MUTED))
        )
        return page
    views = (*enemies, FORECAST)
    page = Page("", views=views, view=view if view in views else views[0], details_title="Why")
    past = list(islice(rounds(moment.journal.records, moment.index), _ROUNDS + 1))
    unit = enemies.get(page.view)
    if unit and unit.plan_state:
        _enemy(page, moment, unit, unit.plan_state)
    else:
        page.title, page.details_share = "What ending the turn costs", 55
    _compare(page, moment, unit, past[:_ROUNDS])
    if len(past) > _ROUNDS:
        page.add("earlier", 1, line(("Step back for earlier rounds.", MUTED)))
    return page


def _enemy(page: Page, moment: Moment, unit: UnitRecord, plan_state: PlanRecord) -> None:
    graph = moment.catalogue.graphs.get(plan_state.graph)
    planned = last_walk(moment.journal.records, moment.index, unit.uid)
    page.title = f"FlowGraph {place(graph.origin)}" if graph else "FlowGraph"
    name = (moment.names[unit.uid], HEADING)
    if planned is None:
        title = line(name, " has not planned yet")
    else:
        move = (moment.move_name(unit.uid, planned.move), LIT)
        title = line(name, " chose ", move, f" for turn {planned.turn}, {walks.chance(planned)}")
    health = line((unit.fate or f"{unit.hp}/{unit.max_hp} HP", MUTED))
    page.add(unit.uid, 0, title, health, partial(_why, moment, unit, plan_state, planned))
    if graph:
        page.rows += walks.graph_rows(graph, planned, unit.uid)


def _why(
    moment: Moment, unit: UnitRecord, plan_state: PlanRecord, planned: Planned | None
) -> Details:
    if planned:
        yield from walks.told(planned)
        if plan_state.plan and plan_state.plan != planned.move:
            yield line((f"Its plan has since been set to {plan_state.plan}.", BAD))
    if plan_state.displaced:
        yield line(f"An interrupt has displaced {plan_state.displaced}.")
    if plan_state.last_move:
        yield line((f"last_move {plan_state.last_move} · repeats {plan_state.repeats}", MUTED))
    forecast = moment.record.forecast
    if forecast and (intent := forecast.intents.get(unit.uid)):
        yield BLANK
        yield line(("If the turn ends now: ", HEADING), promise(intent))
        yield from _numbers(moment, intent.effects)
    if graph := moment.catalogue.graphs.get(plan_state.graph):
        yield from written_at(graph.origin)


def _compare(page: Page, moment: Moment, unit: UnitRecord | None, past: Sequence[Round]) -> None:
    page.add("rounds", 0, line(("Turn  " + "Forecast".ljust(_COLUMN + 1) + "Outcome", HEADING)))
    now = moment.record.forecast
    coming = [Round(moment.snapshot.turn, -1, now, ())] if now else []
    for one in (*coming, *past):
        said, done, kept = _enemy_round(one, unit) if unit else _hero_round(one, moment)
        if not (said or done):
            continue
        link = None if one.index < 0 else Place("Events", one.index)
        outcome = line(done or "does not act") if link else line(("to come", MUTED))
        text = line((f"{one.turn:<5}", MUTED), fit(line(said or "none"), _COLUMN), " ", outcome)
        verdict = _verdict(one.forecast, kept) if link and said else BLANK
        details = partial(_round, moment, one, unit)
        page.add(("round", one.turn), 1, text, verdict, details, link=link)
        if unit is None and page.start is None:
            page.start = ("round", one.turn)


def _verdict(forecast: Forecast | None, kept: bool) -> Content:
    if not kept and forecast and forecast.depends_on:
        return line((f"≈ {', '.join(forecast.depends_on)}", MUTED))
    return tick(kept)


def _performed(happened: Sequence[Event], uid: int) -> tuple[str, list[Event]]:
    """The move that a unit made, and what its own steps did, as against any triggers."""
    name, steps, effects = "", set[int | None](), []
    for event in happened:
        if event.id == 0:  # A choice has come between, and the numbering starts again.
            steps.clear()
        if isinstance(event, events.MovePerformed) and event.unit.uid == uid:
            name = event.name
            steps.add(event.id)
        elif isinstance(event, events.StepRan):
            resumed = name and event.cause is None and event.performer.uid == uid
            if event.cause in steps or resumed:
                steps.add(event.id)
        elif event.cause in steps and not isinstance(event, events.TriggerFired):
            effects.append(event)
    return name, effects


def _enemy_round(one: Round, unit: UnitRecord) -> tuple[str, str, bool]:
    """What was forecast, what happened, and whether they agree."""
    intent = one.forecast.intents.get(unit.uid) if one.forecast else None
    name, effects = _performed(one.events, unit.uid)
    foreseen = intent.effects if intent else ()
    hits = [hit for hit in effects if isinstance(hit, DamageDealt)]
    harmed = {hit.target.uid for hit in foreseen if isinstance(hit, DamageDealt)}
    done = blows(name, [hit.amount for hit in hits if hit.target.uid != unit.uid])
    if intent is None:
        return "", done, True
    expected = [hit.amount for hit in foreseen if isinstance(hit, DamageDealt)]
    landed = [hit.amount for hit in hits if hit.target.uid in harmed or not harmed]
    # A forecast runs on past the hero's death, and the battle does not.
    if one.forecast and one.forecast.lethal:
        return promise(intent), done, landed == expected[: len(landed)]
    return promise(intent), done, name == intent.name * intent.acts and landed == expected


def _wounds(one: Round, moment: Moment) -> list[DamageDealt]:
    hero = moment.snapshot.seats[0].hero
    return [hit for hit in one.events if isinstance(hit, DamageDealt) and hit.target.uid == hero]


def _hero_round(one: Round, moment: Moment) -> tuple[str, str, bool]:
    lost, forecast = sum(hit.hp_lost for hit in _wounds(one, moment)), one.forecast
    if forecast is None:
        return "", f"lost {lost} HP", True
    left = ", LETHAL" if forecast.lethal else f" → {forecast.hp_after}"
    return f"lose {forecast.hp_loss} HP{left}", f"lost {lost} HP", lost == forecast.hp_loss


def _round(moment: Moment, one: Round, unit: UnitRecord | None) -> Details:
    if forecast := one.forecast:
        if forecast.depends_on:
            yield line(f"It depends on the {' and the '.join(forecast.depends_on)}.")
        yield line(("Forecast", STRONG))
        intent = forecast.intents.get(unit.uid) if unit else None
        yield from _numbers(moment, intent.effects if intent else () if unit else forecast.hits)
    if one.index >= 0:
        yield line(("Outcome", STRONG))
        happened = _performed(one.events, unit.uid)[1] if unit else _wounds(one, moment)
        yield from _numbers(moment, happened)


def _numbers(moment: Moment, happened: Sequence[Event]) -> Details:
    for event in happened[:40]:
        if not isinstance(event, events.StepRan):
            hit = event if isinstance(event, DamageDealt) else None
            striker = hit.source if hit and hit.source != hit.target else None
            by = f"{moment.names.get(striker.uid, striker.name)}: " if striker else ""
            yield line(by, describe(event, moment.names))
            yield from arithmetic(getattr(event, "terms", ()))
