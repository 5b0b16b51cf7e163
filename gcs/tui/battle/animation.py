"""Turns a command's events into frames, which carry the screen from before it to after."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from gcs import events
from gcs.base.words import Words
from gcs.journal.narration import NarratedEvent
from gcs.observation.values import ObservedBattle, ObservedUnit
from gcs.run.faces import Badge
from gcs.tui.paint.battle import BattleDisplay
from gcs.tui.paint.focus import FloatingLabel, Focus

LOG_LINES: Final = 6
_RISE_SECONDS: Final = (0.10, 0.10, 0.14)
_MOST_STEPS: Final = 10
"""In one move. Past that, a long combo jumps to its result."""


class AnimationFrame(NamedTuple):
    shown: BattleDisplay
    focus: Focus
    seconds: float


def frames(
    before: BattleDisplay, after: BattleDisplay, happened: Sequence[NarratedEvent]
) -> list[AnimationFrame]:
    if not happened:
        return []
    turned = any(isinstance(event, events.TurnEnded) for event, _ in happened)
    shown = before._replace(battle=_opening(before.battle, after.battle, turned))
    found: list[AnimationFrame] = []
    actor: int | None = None
    steps = 0
    labels: list[FloatingLabel] = []

    def flush() -> None:
        nonlocal steps
        if labels and (steps := steps + 1) <= _MOST_STEPS:
            found.extend(_rise(shown, actor, tuple(labels)))
        labels.clear()

    for event, line in happened:
        label = floating_label(event, shown.words)
        # What lands on several units together is shown together.
        if isinstance(event, events.MovePerformed | events.MoveSkipped | events.TurnStarted) or (
            label and any(other.uid == label.uid for other in labels)
        ):
            flush()
        shown = shown._replace(battle=_advance(shown.battle, event, after.battle))
        if line:
            shown = shown._replace(log=(*shown.log, line)[-LOG_LINES:])
        if label:
            labels.append(label)
        elif isinstance(event, events.MovePerformed | events.MoveSkipped):
            actor, steps = event.unit.uid, 0
            found.append(AnimationFrame(shown, Focus(actor=actor, is_animating=True), 0.4))
        elif isinstance(event, events.TurnStarted):
            actor, steps = None, 0
            status = "Enemy turn" if event.side else "Your turn"
            shown = shown._replace(battle=shown.battle._replace(turn=event.turn), status=status)
    flush()
    if after.battle.is_over:
        last = shown._replace(status=after.status, battle=shown.battle._replace(forecast=None))
        found.append(AnimationFrame(last, Focus(banner=after.status, is_animating=True), 0.9))
    elif turned and not after.battle.choice:
        own = after.battle.own
        for count in range(1, min(len(own.hand), _MOST_STEPS)):
            dealt = after.battle._replace(own=own._replace(hand=own.hand[:count]))
            found.append(
                AnimationFrame(after._replace(battle=dealt), Focus(is_animating=True), 0.05)
            )
    return found


def _opening(before: ObservedBattle, after: ObservedBattle, turned: bool) -> ObservedBattle:
    """The hand is never an old one, so a digit typed now means the card that it is seen on."""
    if turned:
        return before._replace(own=before.own._replace(hand=()), forecast=None, choice=None)
    own = after.own._replace(hero=before.own.hero, minions=before.own.minions)
    return before._replace(own=own, forecast=after.forecast, choice=None)


def _rise(
    shown: BattleDisplay, actor: int | None, labels: tuple[FloatingLabel, ...]
) -> Iterator[AnimationFrame]:
    for height, seconds in enumerate(_RISE_SECONDS):
        risen = tuple(one._replace(rise=height) for one in labels)
        yield AnimationFrame(shown, Focus(actor=actor, floating=risen, is_animating=True), seconds)


def floating_label(event: events.Event, words: Words) -> FloatingLabel | None:
    match event:
        case events.DamageDealt(hp_lost=0):
            return FloatingLabel(event.target.uid, f"blocked {event.absorbed}", "info")
        case events.DamageDealt():
            blocked = f" ({event.absorbed} blocked)" if event.absorbed else ""
            return FloatingLabel(event.target.uid, f"-{event.hp_lost}{blocked}", "danger")
        case events.Healed():
            return FloatingLabel(event.unit.uid, words(f"+{event.amount} HP"), "good")
        case events.ArmorChanged() if event.amount > 0:
            return FloatingLabel(event.unit.uid, words(f"+{event.amount} armor"), "info")
        case events.StatusChanged() if abs(event.stacks) > abs(event.stacks - event.amount):
            return FloatingLabel(
                event.unit.uid, f"{event.status.name} {event.amount:+}", "secondary"
            )
        case events.Died():
            return FloatingLabel(event.unit.uid, "falls", "muted")
        case events.Fled():
            return FloatingLabel(event.unit.uid, "flees", "heading")
        case events.Summoned():
            return FloatingLabel(event.unit.uid, "arrives", "heading")
        case events.UnitMoved():
            return FloatingLabel(event.unit.uid, "moves", "heading")
    return None


def _advance(battle: ObservedBattle, event: events.Event, final: ObservedBattle) -> ObservedBattle:
    """Copies the numbers that an event reports into the battle."""
    own = battle.own
    if isinstance(event, events.Summoned):
        new = _unit(final, event.unit.uid)._replace(hp=event.hp, alive=True, armor=0, intent=None)
        new = new._replace(lane=event.after.lane) if event.after else new
        if event.side:
            return battle._replace(enemies=(*battle.enemies, new))
        return battle._replace(own=own._replace(minions=(*own.minions, new)))
    hero, *minions = (_changed(unit, event, final) for unit in (own.hero, *own.minions))
    return battle._replace(
        own=own._replace(hero=hero, minions=tuple(minions)),
        enemies=tuple(_changed(unit, event, final) for unit in battle.enemies),
    )


def _unit(battle: ObservedBattle, uid: int) -> ObservedUnit:
    return next(unit for unit in battle.units if unit.uid == uid)


def _changed(unit: ObservedUnit, event: events.Event, final: ObservedBattle) -> ObservedUnit:
    match event:
        case events.DamageDealt() if event.target.uid == unit.uid:
            return unit._replace(hp=event.hp, armor=max(0, unit.armor - event.absorbed))
        case events.UnitMoved() if event.unit.uid == unit.uid and unit.lane:
            return unit._replace(lane=event.place)
        case events.Healed() if event.unit.uid == unit.uid:
            return unit._replace(hp=event.hp)
        case events.ArmorChanged() if event.unit.uid == unit.uid:
            return unit._replace(armor=event.armor)
        case events.MaxHpChanged() if event.unit.uid == unit.uid:
            return unit._replace(max_hp=event.max_hp, hp=unit.hp if event.hp is None else event.hp)
        case events.StatsChanged(hp_after=int(hp), max_hp_after=int(most)) if (
            event.unit.uid == unit.uid
        ):
            return unit._replace(hp=hp, max_hp=most)
        case events.Died() | events.Fled() | events.LeftPlay() if event.unit.uid == unit.uid:
            return unit._replace(alive=False, intent=None)
        case events.StatusChanged() if event.unit.uid == unit.uid:
            name = event.status.name
            known = {
                badge.name: badge for badge in (*_unit(final, unit.uid).statuses, *unit.statuses)
            }
            worn = {badge.name: badge for badge in unit.statuses}
            worn[name] = known.get(name, Badge("", name, "neutral", 0, ""))._replace(
                stacks=event.stacks
            )
            return unit._replace(statuses=tuple(badge for badge in worn.values() if badge.stacks))
    return unit
