"""Reads a live run into the plain values of a record."""

from __future__ import annotations

from gcs.battle import play
from gcs.battle.board import BOARD, attack_of
from gcs.battle.frames import Frame
from gcs.battle.handles import Choice
from gcs.battle.hooks import denial
from gcs.battle.loadout import Mod
from gcs.battle.pieces import IN_PLAY, NOBODY, Card, Mind, Seat, Unit
from gcs.battle.state import State
from gcs.battle.text.live import live_text
from gcs.battle.text.spans import plain
from gcs.content.source import Position
from gcs.events import Term
from gcs.journal.records import (
    CardView,
    Check,
    Checklist,
    ChoiceView,
    MindView,
    RoadView,
    Scene,
    SeatView,
    UnitView,
    Waiting,
)
from gcs.phases import PLAYER_PHASE
from gcs.run.run import Run
from gcs.run.script import unit_word


def scene_of(run: Run) -> Scene:
    state, choice = run.battle._state, run.battle.choice
    return Scene(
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
        road=None if run.stage == "battle" else _road(run),
        waiting=(
            *(_waiting(frame, "the choice") for frame in reversed(state.stack)),
            *(_waiting(one.frame, f"{one.at} of turn {one.turn}") for one in state.delayed),
        ),
    )


def _road(run: Run) -> RoadView:
    menu = run.menu
    title, items = ("", ()) if menu is None else (menu.title, menu.items)
    options = tuple(item.name for item in items)
    return RoadView(run.hp, run.max_hp, run.gold, title, options, run.news)


def _choice(choice: Choice) -> ChoiceView:
    options = tuple(option.name for option in choice.options)
    return ChoiceView(choice.prompt, options, choice.least, choice.most)


def _unit(state: State, unit: Unit) -> UnitView:
    attack = attack_of(state, unit) if BOARD in state.reach and unit.alive else 0
    return UnitView(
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
        mind=None if unit.mind is None else _mind(unit.mind),
        attack=attack or (0 if unit.alive and unit.spec.attack is not None else None),
    )


def _mind(mind: Mind) -> MindView:
    return MindView(
        graph=mind.graph.key,
        cursor=mind.cursor,
        plan=mind.plan.id if mind.plan else "",
        interrupt=mind.interrupt,
        displaced=mind.displaced.id if mind.displaced else "",
        disarmed=tuple(sorted(mind.disarmed)),
        last_move=mind.last_move,
        repeats=mind.repeats,
    )


def _seat(seat: Seat) -> SeatView:
    zones = {zone: tuple(map(_card, pile)) for zone, pile in seat.zones.items()}
    return SeatView(seat.side, seat.hero.uid, zones, seat.energy, seat.gold)


def _card(card: Card) -> CardView:
    placed = (card.charges, card.host) if card.zone == IN_PLAY else (0, 0)
    return CardView(card.uid, card.spec.id, tuple(map(_change, card.mods)), *placed)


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
    targets = list(map(play.as_unit, play.targets_of(state, card))) if aimed else [NOBODY]
    denials = {unit: denial(state, "can_play", seat.hero, card, unit) for unit in targets}
    allowed = [unit for unit, hook in denials.items() if hook is None]
    in_reach = play.TARGET_MODES[card.spec.target].among(state, card.side)
    living = [unit for unit in map(play.as_unit, in_reach) if unit.alive]
    target = (allowed or targets or living or [NOBODY])[0]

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
