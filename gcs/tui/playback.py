"""Turns a command's events into frames, which carry the screen from before it to after."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from gcs import events
from gcs.tui.views import Badge, BattleView, Float, Focus, UnitView

LOG_LINES: Final = 6
_RISE: Final = (0.10, 0.10, 0.14)
_MOST_BEATS: Final = 10
"""In one move. Past that, a long combo jumps to its result."""


class Frame(NamedTuple):
    view: BattleView
    focus: Focus
    seconds: float


def frames(
    before: BattleView,
    after: BattleView,
    happened: Sequence[tuple[events.Event, str | None]],
    units: Mapping[int, UnitView],
) -> list[Frame]:
    """`happened` pairs each event with its log line; `units` has every unit as it ends up."""
    turned = any(isinstance(event, events.TurnEnded) for event, _ in happened)
    # The hand is never an old one, so a digit typed now means the card that it is seen on.
    view = before._replace(
        hand=() if turned else after.hand,
        energy=before.energy if turned else after.energy,
        piles=before.piles if turned else after.piles,
        forecast=None if turned else after.forecast,
        choice=None,
    )
    film: list[Frame] = []
    actor: int | None = None
    beats = 0
    rising: list[Float] = []

    def flush() -> None:
        nonlocal beats
        if rising and (beats := beats + 1) <= _MOST_BEATS:
            film.extend(_rise(view, actor, tuple(rising)))
        rising.clear()

    for event, line in happened:
        shown = _float(event)
        # What lands on several units together is shown together.
        if isinstance(event, events.MovePerformed | events.MoveSkipped | events.TurnStarted) or (
            shown and any(other.uid == shown.uid for other in rising)
        ):
            flush()
        view = _advance(view, event, units)
        if line:
            view = view._replace(log=(*view.log, line)[-LOG_LINES:])
        if shown:
            rising.append(shown)
        elif isinstance(event, events.MovePerformed | events.MoveSkipped):
            actor, beats = event.unit.uid, 0
            film.append(Frame(view, Focus(actor=actor, playing=True), 0.4))
        elif isinstance(event, events.TurnStarted):
            actor, beats = None, 0
            view = view._replace(
                turn=event.turn, moment="Enemy turn" if event.side else "Your turn"
            )
    flush()
    if after.moment in ("Victory", "Defeat"):
        last = view._replace(moment=after.moment, forecast=None)
        film.append(Frame(last, Focus(banner=after.moment, playing=True), 0.9))
    elif turned and not after.choice:
        film += (
            Frame(after._replace(hand=after.hand[:count]), Focus(playing=True), 0.05)
            for count in range(1, min(len(after.hand), _MOST_BEATS))
        )
    return film


def _rise(view: BattleView, actor: int | None, floats: tuple[Float, ...]) -> Iterator[Frame]:
    for height, seconds in enumerate(_RISE):
        risen = tuple(one._replace(rise=height) for one in floats)
        yield Frame(view, Focus(actor=actor, floats=risen, playing=True), seconds)


def _float(event: events.Event) -> Float | None:
    match event:
        case events.DamageDealt(hp_lost=0):
            return Float(event.target.uid, f"blocked {event.absorbed}", "frost")
        case events.DamageDealt():
            blocked = f" ({event.absorbed} blocked)" if event.absorbed else ""
            return Float(event.target.uid, f"-{event.hp_lost}{blocked}", "blood")
        case events.Healed():
            return Float(event.unit.uid, f"+{event.amount} HP", "moss")
        case events.ArmorChanged() if event.amount > 0:
            return Float(event.unit.uid, f"+{event.amount} armor", "frost")
        case events.StatusChanged() if abs(event.stacks) > abs(event.stacks - event.amount):
            return Float(event.unit.uid, f"{event.status.name} {event.amount:+}", "plum")
        case events.Died():
            return Float(event.unit.uid, "falls", "ash")
        case events.Fled():
            return Float(event.unit.uid, "flees", "straw")
        case events.Summoned():
            return Float(event.unit.uid, "arrives", "straw")
    return None


def _advance(view: BattleView, event: events.Event, units: Mapping[int, UnitView]) -> BattleView:
    """Copies the numbers that an event reports into the view."""
    if isinstance(event, events.Summoned):
        new = units[event.unit.uid]._replace(hp=event.hp, alive=True, armor=0, intent=None)
        if event.side:
            return view._replace(enemies=(*view.enemies, new))
        return view._replace(allies=(*view.allies, new))
    return view._replace(
        hero=_changed(view.hero, event, units),
        allies=tuple(_changed(unit, event, units) for unit in view.allies),
        enemies=tuple(_changed(unit, event, units) for unit in view.enemies),
    )


def _changed(unit: UnitView, event: events.Event, units: Mapping[int, UnitView]) -> UnitView:
    match event:
        case events.DamageDealt() if event.target.uid == unit.uid:
            return unit._replace(hp=event.hp, armor=max(0, unit.armor - event.absorbed))
        case events.Healed() if event.unit.uid == unit.uid:
            return unit._replace(hp=event.hp)
        case events.ArmorChanged() if event.unit.uid == unit.uid:
            return unit._replace(armor=event.armor)
        case events.MaxHpChanged() if event.unit.uid == unit.uid:
            return unit._replace(max_hp=event.max_hp)
        case events.Died() | events.Fled() if event.unit.uid == unit.uid:
            return unit._replace(alive=False, intent=None)
        case events.StatusChanged() if event.unit.uid == unit.uid:
            name = event.status.name
            known = {badge.name: badge for badge in (*units[unit.uid].statuses, *unit.statuses)}
            worn = {badge.name: badge for badge in unit.statuses}
            worn[name] = known.get(name, Badge(name))._replace(stacks=event.stacks)
            return unit._replace(statuses=tuple(badge for badge in worn.values() if badge.stacks))
    return unit
