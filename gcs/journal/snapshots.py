"""Reads a live run into the plain values of a record."""

from __future__ import annotations

from gcs.api.handles import Choice
from gcs.api.run import Run
from gcs.base.phases import PLAYER_PHASE
from gcs.base.position import Position
from gcs.engine import play
from gcs.engine.board import BOARD, attack_of
from gcs.engine.hooks import denial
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
from gcs.model.entities import IN_PLAY, NO_UNIT, Card, PlanState, Seat, Unit
from gcs.model.frames import Frame
from gcs.model.loadout import Mod
from gcs.model.state import State
from gcs.run.script import unit_word
from gcs.text.live import live_text
from gcs.text.spans import plain


def snapshot_of(run: Run) -> Snapshot:
    state, choice = run.battle._state, run.battle.choice
    return Snapshot(
        stage=run.stage,
        floor=run.floor,
        floors=run.floors,
        encounter=state.encounter.key,
        phase=state.phase,
        turn=state.turn,
        units=tuple(_unit(state, unit) for unit in state.units.values()),
        seats=tuple(map(_seat, dict.fromkeys(state.seats))),
        active=state.active,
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
        plan_state=None if unit.plan_state is None else _plan_state(unit.plan_state),
        attack=attack or (0 if unit.alive and unit.spec.attack is not None else None),
    )


def _plan_state(plan_state: PlanState) -> PlanRecord:
    return PlanRecord(
        graph=plan_state.graph.key,
        cursor=plan_state.cursor,
        plan=plan_state.plan.id if plan_state.plan else "",
        interrupt=plan_state.interrupt,
        displaced=plan_state.displaced.id if plan_state.displaced else "",
        disarmed=tuple(sorted(plan_state.disarmed)),
        last_move=plan_state.last_move,
        repeats=plan_state.repeats,
    )


def _seat(seat: Seat) -> SeatRecord:
    zones = {zone: tuple(map(_card, pile)) for zone, pile in seat.zones.items()}
    return SeatRecord(seat.side, seat.hero.uid, zones, seat.energy, seat.gold)


def _card(card: Card) -> CardRecord:
    placed = (card.charges, card.host) if card.zone == IN_PLAY else (0, 0)
    return CardRecord(card.uid, card.spec.id, tuple(map(_change, card.mods)), *placed)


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
    return tuple(_checklist(state, card) for seat in seats for card in seat.hand)


def _checklist(state: State, card: Card) -> Checklist:
    """The engine stops at the first point that fails. An author wants to see them all."""
    seat = state.seats[card.side]
    terms = [Term("base", card.spec.cost, card.spec.name, card.spec.code.origin)]
    if card.cost != card.spec.cost:
        terms.append(Term("add", card.cost - card.spec.cost, "changes to this copy"))
    cost = play.cost_of(state, card, terms)
    aimed = card.spec.target != "none"
    targets = list(map(play.as_unit, play.targets_of(state, card))) if aimed else [NO_UNIT]
    denials = {unit: denial(state, "can_play", seat.hero, card, unit) for unit in targets}
    allowed = [unit for unit, hook in denials.items() if hook is None]
    in_reach = play.TARGET_MODES[card.spec.target].among(state, card.side)
    living = [unit for unit in map(play.as_unit, in_reach) if unit.alive]
    target = (allowed or targets or living or [NO_UNIT])[0]

    failures: dict[str, Position | None] = {}
    if state.choice is not None:
        failures["waiting"] = None
    if state.phase is not PLAYER_PHASE or card.side != state.active:
        failures["phase"] = None
    if cost > seat.energy:
        failures["energy"] = None
    if not targets:
        hook = denial(state, "can_be_targeted", target, card, seat.hero) if living else None
        failures["target"] = None if hook is None else hook.origin
    if "unplayable" in card.tags:
        failures["cancelled"] = card.spec.definition.position
    elif hook := denials.get(target):
        failures["cancelled"] = hook.origin
    # The engine has the last word, on points that are not tested above too.
    if code := play.refusal(state, card, target):
        failures.setdefault(code, None)

    checks = tuple(
        Check(code, False, play.explain_refusal(state, code, card, target), failures[code])
        if code in failures
        else Check(code)
        for code in play.CHECKLIST
    )
    return Checklist(
        card=card.uid,
        name=card.spec.name,
        text=plain(live_text(state, card)),
        cost=cost,
        checks=checks,
        terms=tuple(terms) if len(terms) > 1 else (),
        targets=tuple(unit.uid for unit in allowed if aimed),
    )
