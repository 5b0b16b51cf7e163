"""Reads a live run into the plain values of a record."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import Final

from gcs.api.handles import Choice
from gcs.api.internals import state_of
from gcs.api.run import Run
from gcs.base.condition_values import with_values
from gcs.engine.board import attack_of
from gcs.engine.checklist import CHECKLIST, is_denied
from gcs.engine.conditions import look_at
from gcs.engine.hooks import hooks_with_frames
from gcs.engine.outcome import is_over, winner
from gcs.engine.payment import cost_of, prices_of
from gcs.engine.places import place_of
from gcs.engine.resources import amount_of
from gcs.engine.targeting import TARGET_MODES, as_unit, targets_of
from gcs.events import Term
from gcs.journal.records import (
    CardRecord,
    Check,
    Checklist,
    ChoiceRecord,
    OutOfBattleRecord,
    PlanRecord,
    SeatRecord,
    Snapshot,
    UnitRecord,
    Waiting,
)
from gcs.model.entities import IN_PLAY, NO_UNIT, ZONES, Card, PlanState, Seat, Unit
from gcs.model.frames import Frame
from gcs.model.listening import BOARD, PRICES
from gcs.model.loadout import Mod
from gcs.model.state import State
from gcs.observation.visibility import is_secret
from gcs.run.script import unit_word
from gcs.text.live import live_text
from gcs.text.spans import plain

_PASSED: Final = {check.code: Check(check.code) for check in CHECKLIST}


def snapshot_of(run: Run) -> Snapshot:
    state, choice = state_of(run.battle), run.battle.choice
    return Snapshot(
        stage=run.stage,
        floor=run.floor,
        floors=run.floors,
        encounter=state.encounter.key,
        phase=state.phase,
        turn=state.turn,
        units=tuple(_unit(state, unit) for unit in state.current_units()),
        seats=tuple(_seat(state, seat) for seat in dict.fromkeys(state.seats)),
        active=state.active,
        energy_name=state.encounter.energy_name,
        tied=is_over(state) and state.is_duel and winner(state) is None,
        choice=None if choice is None else _choice(choice),
        out_of_battle=None if run.stage == "battle" else _out_of_battle(run),
        waiting=(
            *(_waiting(frame, "the choice") for frame in reversed(state.stack)),
            *(_waiting(one.frame, f"{one.at} of turn {one.turn}") for one in state.delayed),
        ),
    )


def _out_of_battle(run: Run) -> OutOfBattleRecord:
    menu = run.menu
    title, items = ("", ()) if menu is None else (menu.title, menu.items)
    options = tuple(item.name for item in items)
    return OutOfBattleRecord(run.hp, run.max_hp, run.gold, title, options, run.news)


def _choice(choice: Choice) -> ChoiceRecord:
    options = tuple(option.name for option in choice.options)
    return ChoiceRecord(choice.prompt, options, choice.least, choice.most)


def _unit(state: State, unit: Unit) -> UnitRecord:
    attack = attack_of(state, unit) if BOARD in state.listened and unit.alive else 0
    place = place_of(state, unit) if unit.alive else 0
    return UnitRecord(
        uid=unit.uid,
        key=unit.spec.key,
        name=unit.spec.name,
        word=unit_word(unit.side, unit.arrival),
        side=unit.side,
        hp=unit.hp,
        max_hp=unit.max_hp,
        armor=unit.armor,
        fate=unit.fate,
        statuses=dict(unit.statuses),
        relics=unit.relics,
        plan_state=None if unit.plan_state is None else _plan_state(state, unit, unit.plan_state),
        attack=attack or (0 if unit.alive and unit.spec.attack is not None else None),
        place=place if state.rules.lanes or _is_reordered(state.sides[unit.side]) else 0,
        keywords=unit.spec.keywords,
        modifiers=state.run.modifiers if unit is state.seats[0].hero else (),
    )


def _is_reordered(side: list[Unit]) -> bool:
    return any(first.arrival > second.arrival for first, second in pairwise(side))


def _plan_state(state: State, unit: Unit, plan_state: PlanState) -> PlanRecord:
    frame, interrupts = state.frame_for(unit), plan_state.graph.interrupts if unit.alive else ()
    return PlanRecord(
        graph=plan_state.graph.key,
        cursor=plan_state.cursor,
        plan=plan_state.plan.id if plan_state.plan else "",
        interrupt=plan_state.interrupt,
        displaced=plan_state.displaced.id if plan_state.displaced else "",
        disarmed=tuple(sorted(plan_state.disarmed)),
        last_move=plan_state.last_move,
        repeats=plan_state.repeats,
        interrupt_values=tuple(look_at(state, frame, one.condition)[1] for one in interrupts),
    )


def _seat(state: State, seat: Seat) -> SeatRecord:
    zones = {
        zone: tuple(map(_card, pile)) for zone, pile in seat.zones.items() if pile or zone in ZONES
    }
    resources = {id: amount_of(seat, one) for id, one in state.content.resources.items()}
    return SeatRecord(seat.side, seat.hero.uid, zones, seat.energy, seat.gold, resources)


def _card(card: Card) -> CardRecord:
    placed = (card.charges, card.host) if card.zone == IN_PLAY else (0, 0)
    return _card_record(card.uid, card.spec.key, card.mods, *placed)


@lru_cache(512)
def _card_record(uid: int, key: str, mods: tuple[Mod, ...], charges: int, host: int) -> CardRecord:
    return CardRecord(uid, key, tuple(map(_change, mods)), charges, host)


def _change(mod: Mod) -> str:
    what = {
        "set": f"{mod.name} is {mod.amount}",
        "add": f"{mod.name} {mod.amount:+}",
        "tag": f"gains {mod.name}",
        "untag": f"loses {mod.name}",
    }[mod.op]
    return f"{what} ({'until played' if mod.lasts == 'played' else f'this {mod.lasts}'})"


def _waiting(frame: Frame, until: str) -> Waiting:
    code = frame.code
    return Waiting(code.owner.name, code.kind, until, code.origin if code.origin.line else None)


def checklists(state: State) -> tuple[Checklist, ...]:
    seats = dict.fromkeys(state.seats)
    return tuple([_checklist(state, card) for seat in seats for card in seat.hand])


def _checklist(state: State, card: Card) -> Checklist:
    terms: list[Term] = []
    cost, targets = cost_of(state, card, terms), targets_of(state, card)
    allowed = targets
    if "unplayable" in card.tags or "can_play" in state.listened:
        allowed = [one for one in targets if not is_denied(state, card, one)]
    # The checks are made against the target that gets furthest through them.
    target = (allowed or targets or _living_candidates(state, card) or [NO_UNIT])[0]
    return Checklist(
        card=card.uid,
        name=card.spec.name,
        text=plain(live_text(state, card)),
        cost=cost,
        checks=_checks(state, card, target),
        terms=tuple(terms) if len(terms) > 1 else (),
        targets=tuple([one.uid for one in allowed if isinstance(one, Unit)]),
    )


def _living_candidates(state: State, card: Card) -> list[Unit | Card]:
    candidates = TARGET_MODES[card.spec.target].among(state, card.side)
    return [one for one in candidates if as_unit(one).alive]


def _checks(state: State, card: Card, target: Unit | Card) -> tuple[Check, ...]:
    """The engine stops at the first point that fails. An author wants to see them all."""
    has_price = card.spec.requirements or (PRICES in state.listened and prices_of(state, card))
    checks = [
        Check(check.code, False, *check.explain(state, card, target))
        if check.fails(state, card, target)
        else _PASSED[check.code]
        for check in CHECKLIST
        if has_price or check.changed_by != PRICES
    ]
    if "can_play" not in state.listened and not state.hears.can_be_targeted:
        return tuple(checks)
    hero, aimed = state.seats[card.side].hero, as_unit(target)
    hooks = {
        "cancelled": _conditions(state, "can_play", hero, card, aimed),
        "target": _conditions(state, "can_be_targeted", aimed, card, hero) if aimed.uid else (),
    }
    return tuple(check._replace(conditions=hooks.get(check.code, ())) for check in checks)


def _conditions(state: State, name: str, unit: Unit, card: Card, other: Unit) -> tuple[str, ...]:
    lines = []
    hooks = hooks_with_frames(state, name, unit, card, other) if name in state.listened else ()
    for hook, frame in hooks:
        source = frame.this
        if source.uid and source.side != card.side and is_secret(source.zone, source.spec.type):
            continue
        for test in hook.tests:
            holds, values = look_at(state, frame, test)
            verdict = f"{hook.owner.name}: {test.expression} is {'true' if holds else 'false'}"
            lines.append(with_values(verdict, values))
    return tuple(lines)
