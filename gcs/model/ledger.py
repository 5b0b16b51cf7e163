"""What a command did to one unit's HP, line by line. It is read from the command's events."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final, Literal, TypeAlias, cast

from gcs.events import (
    CardChanged,
    CardMoved,
    CardPlayed,
    DamageDealt,
    Died,
    Event,
    Healed,
    ItemUsed,
    MaxHpChanged,
    MovePerformed,
    Ref,
    StatsChanged,
    StatusChanged,
    StepRan,
    Term,
    TriggerFired,
)
from gcs.model.forecasts import LedgerLine

Actor: TypeAlias = MovePerformed | TriggerFired | CardPlayed | ItemUsed | StepRan
"""A move, a trigger, a card, or a delayed step."""
_ACTORS: Final = frozenset({MovePerformed, TriggerFired, CardPlayed, ItemUsed})
_READ: Final = frozenset({DamageDealt, Healed, MaxHpChanged, StatsChanged, Died, TriggerFired})
"""The kinds that can make a line. Testing for each in turn is slow, and most events are none."""


def actors_of(events: list[Event]) -> list[Actor | None]:
    """For each event: the nearest actor at or above it. The events may span several commands."""
    actors: list[Actor | None] = []
    by_id: dict[int | None, Actor | None] = {}
    for event in events:
        actor: Actor | None = by_id.get(event.cause)
        if type(event) in _ACTORS or (actor is None and type(event) is StepRan and event.owner):
            actor = cast(Actor, event)
        by_id[event.id] = actor
        actors.append(actor)
    return actors


def owner_of(actor: Actor) -> Ref:
    if isinstance(actor, MovePerformed):
        return actor.unit
    match actor:
        case CardPlayed():
            return actor.card
        case ItemUsed():
            return actor.item
        case TriggerFired():
            return actor.owner
    return actor.owner or actor.performer


def ledger_of(
    events: list[Event], uid: int, hp: int, max_hp: int, actors: list[Actor | None] | None = None
) -> tuple[LedgerLine, ...]:
    """The lines of the unit that had `hp` and `max_hp` before the first event."""
    ledger = _Ledger(events, actors or actors_of(events), hp, max_hp)
    for index, event in enumerate(events):
        if type(event) in _READ:
            ledger.read(event, ledger.actors[index], uid)
    return tuple(ledger.lines)


def _rule_or(terms: Sequence[Term], performer: Ref | None) -> str:
    """Name a change that has no actor: a rule's, or that of a step that a choice had paused."""
    if terms and (terms[0].origin is None or performer is None):
        return terms[0].label
    return performer.name if performer else "the rules"


class _Ledger:
    def __init__(
        self, events: list[Event], actors: list[Actor | None], hp: int, max_hp: int
    ) -> None:
        self.hp = hp
        self.lines: list[LedgerLine] = []
        self.revives: list[TriggerFired] = []
        """The `before: died` triggers that have fired since the HP reached 0."""
        self._max_hp = max_hp
        self._events = events
        self.actors = actors
        self._line_actors: list[Actor | None] = []

    def read(self, event: Event, actor: Actor | None, uid: int) -> None:
        match event:
            case DamageDealt():
                if event.target.uid == uid:
                    self.hit(event, actor)
            case TriggerFired():
                if not self.hp and event.when == "before died":
                    self.revives.append(event)
            case Healed() if event.unit.uid == uid:
                self.heal(event, actor)
            case MaxHpChanged() | StatsChanged() if event.unit.uid == uid:
                self.change_maximum(event, actor)
            case Died() if event.unit.uid == uid:
                killer = actor if event.hp_lost else None
                self.add("death", killer, 0, "an effect" * bool(event.hp_lost))

    def add(
        self,
        kind: Literal["hit", "heal", "max_hp", "death", "revive"],
        actor: Actor | None,
        hp: int,
        rule: str = "",
        hits: tuple[int, ...] = (),
        absorbed: int = 0,
        excess: int = 0,
    ) -> LedgerLine:
        self._line_actors.append(actor)
        source = rule if actor is None else owner_of(actor).name
        mover = actor.unit.uid if type(actor) is MovePerformed else 0
        self.lines.append(LedgerLine(kind, source, hp - self.hp, hp, mover, hits, absorbed, excess))
        self.hp = hp
        return self.lines[-1]

    def hit(self, hit: DamageDealt, actor: Actor | None) -> None:
        """The hits of one move, trigger or card share a line while nothing comes between them."""
        # A forecast goes on past the hero's death, and the blow that kills is still one line.
        last = len(self.lines) - 1 - (bool(self.lines) and self.lines[-1].kind == "death")
        is_same = actor and last >= 0 and actor is self._line_actors[last]
        hp: int = hit.hp
        if is_same and (line := self.lines[last]).kind == "hit" and line.hp == self.hp:
            self.lines[last] = LedgerLine(
                "hit",
                line.source,
                line.change + hp - self.hp,
                hp,
                line.unit,
                (*line.hits, hit.amount),
                line.absorbed + hit.absorbed,
                line.excess + hit.excess,
            )
            self.hp = hp
        else:
            rule = "" if actor else _rule_or(hit.terms, hit.source)
            self.add("hit", actor, hp, rule, (hit.amount,), hit.absorbed, hit.excess)

    def heal(self, healed: Healed, actor: Actor | None) -> None:
        rule = _rule_or(healed.terms, healed.unit)
        if self.hp:
            self.add("heal", actor, healed.hp, rule)
            return
        self.add("death", None, 0)
        line = self.add("revive", actor, healed.hp, rule)
        revives, self.revives = self.revives, []
        # A cancelled death regains its 1 HP outside the trigger that cancelled it.
        is_cancelled = revives and not any(self._line_actors[-1] is one for one in revives)
        self.lines[-1] = line._replace(
            source=revives[-1].owner.name if is_cancelled and not healed.terms else line.source,
            unit=0,
            uses_up=tuple(dict.fromkeys([cost for one in revives for cost in self._costs(one)])),
        )

    def change_maximum(self, event: MaxHpChanged | StatsChanged, actor: Actor | None) -> None:
        if isinstance(event, MaxHpChanged):
            self._max_hp = event.max_hp
            hp = min(self.hp + max(event.amount, 0), self._max_hp)
        else:
            self._max_hp = max(self._max_hp + event.hp, event.silenced)
            hp = min(self.hp, self._max_hp) if event.silenced else max(self.hp + event.hp, 0)
        # The first release's events do not say what HP is left.
        told = event.hp if isinstance(event, MaxHpChanged) else event.hp_after
        hp = hp if told is None else told
        if self.hp and hp != self.hp:
            self.add("max_hp", actor, hp, event.unit.name)

    def _costs(self, trigger: TriggerFired) -> Iterable[str]:
        """What the trigger takes from its own status, relic or card."""
        owner = trigger.owner
        if trigger.left is not None:
            yield f"1 use of {owner.name}" if trigger.left else owner.name
        for event, actor in zip(self._events, self.actors, strict=True):
            if actor is not trigger:
                continue
            match event:
                case StatusChanged() if event.status.id == owner.id and event.amount < 0:
                    yield f"{-event.amount} {owner.name}" if event.stacks else owner.name
                case CardChanged() if event.card.uid == owner.uid and event.cause == trigger.id:
                    yield f"charges of {owner.name}"
                case CardMoved() if event.card.uid == owner.uid:
                    yield owner.name
