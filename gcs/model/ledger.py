"""What a command did to one unit's HP, line by line. It is read from the command's events."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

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

Actor: TypeAlias = MovePerformed | TriggerFired | CardPlayed | ItemUsed | StepRan
"""A move, a trigger, a card, or a delayed step."""


class LedgerLine(NamedTuple):
    """One change of HP. The HP before it, plus `change`, is `hp`."""

    kind: Literal["hit", "heal", "max_hp", "death", "revive"]
    source: str
    """The name of the unit, status, relic, card or rule that does it."""
    change: int
    hp: int
    unit: int = 0
    """For a move: the `uid` of the enemy that makes it."""
    hits: tuple[int, ...] = ()
    """The size of each hit before armor, even where less HP is left."""
    absorbed: int = 0
    excess: int = 0
    """The damage past armor for which no HP is left."""
    uses_up: tuple[str, ...] = ()
    """What a revive spends, in words."""


def actors_of(events: Iterable[Event]) -> list[Actor | None]:
    """For each event: the nearest actor at or above it. The events may span several commands."""
    actors: list[Actor | None] = []
    by_id: dict[int | None, Actor | None] = {}
    for event in events:
        actor = by_id.get(event.cause)
        if isinstance(event, MovePerformed | TriggerFired | CardPlayed | ItemUsed) or (
            actor is None and isinstance(event, StepRan) and event.owner is not None
        ):
            actor = event
        by_id[event.id] = actor
        actors.append(actor)
    return actors


def owner_of(actor: Actor) -> Ref:
    match actor:
        case MovePerformed():
            return actor.unit
        case CardPlayed():
            return actor.card
        case ItemUsed():
            return actor.item
        case TriggerFired():
            return actor.owner
    return actor.owner or actor.performer


def ledger_of(events: Sequence[Event], uid: int, hp: int, max_hp: int) -> tuple[LedgerLine, ...]:
    """The lines of the unit that had `hp` and `max_hp` before the first event."""
    ledger = _Ledger(events, hp, max_hp)
    for event in events:
        match event:
            case DamageDealt() if event.target.uid == uid:
                ledger.hit(event)
            case Healed() if event.unit.uid == uid:
                ledger.heal(event)
            case MaxHpChanged() | StatsChanged() if event.unit.uid == uid:
                ledger.change_maximum(event)
            case Died() if event.unit.uid == uid:
                ledger.add(
                    "death", event if event.hp_lost else None, 0, "an effect" * bool(event.hp_lost)
                )
            case TriggerFired() if event.when == "before died" and not ledger.hp:
                ledger.revives.append(event)
    return tuple(ledger.lines)


def _rule_or(terms: Sequence[Term], performer: Ref | None) -> str:
    """Name a change that has no actor: a rule's, or that of a step that a choice had paused."""
    if terms and (terms[0].origin is None or performer is None):
        return terms[0].label
    return performer.name if performer else "the rules"


class _Ledger:
    def __init__(self, events: Sequence[Event], hp: int, max_hp: int) -> None:
        self.hp = hp
        self.lines: list[LedgerLine] = []
        self.revives: list[TriggerFired] = []
        """The `before: died` triggers that have fired since the HP reached 0."""
        self._max_hp = max_hp
        self._events = events
        self._actors = dict(zip(map(id, events), actors_of(events), strict=True))
        self._line_actors: list[Actor | None] = []

    def add(
        self,
        kind: Literal["hit", "heal", "max_hp", "death", "revive"],
        event: Event | None,
        hp: int,
        rule: str = "",
    ) -> LedgerLine:
        actor = None if event is None else self._actors[id(event)]
        self._line_actors.append(actor)
        source = owner_of(actor).name if actor else rule
        mover = actor.unit.uid if isinstance(actor, MovePerformed) else 0
        self.lines.append(LedgerLine(kind, source, hp - self.hp, hp, mover))
        self.hp = hp
        return self.lines[-1]

    def hit(self, hit: DamageDealt) -> None:
        """The hits of one move, trigger or card share a line while nothing comes between them."""
        actor = self._actors[id(hit)]
        # A forecast goes on past the hero's death, and the blow that kills is still one line.
        last = len(self.lines) - 1 - (bool(self.lines) and self.lines[-1].kind == "death")
        is_same = actor and last >= 0 and actor is self._line_actors[last]
        if not (is_same and self.lines[last].kind == "hit" and self.lines[last].hp == self.hp):
            self.add("hit", hit, self.hp, _rule_or(hit.terms, hit.source))
            last = -1
        line = self.lines[last]
        self.lines[last] = line._replace(
            change=line.change + hit.hp - self.hp,
            hp=hit.hp,
            hits=(*line.hits, hit.amount),
            absorbed=line.absorbed + hit.absorbed,
            excess=line.excess + hit.excess,
        )
        self.hp = hit.hp

    def heal(self, healed: Healed) -> None:
        rule = _rule_or(healed.terms, healed.unit)
        if self.hp:
            self.add("heal", healed, healed.hp, rule)
            return
        self.add("death", None, 0)
        line = self.add("revive", healed, healed.hp, rule)
        revives, self.revives = self.revives, []
        # A cancelled death regains its 1 HP outside the trigger that cancelled it.
        is_cancelled = revives and not any(self._line_actors[-1] is one for one in revives)
        self.lines[-1] = line._replace(
            source=revives[-1].owner.name if is_cancelled and not healed.terms else line.source,
            unit=0,
            uses_up=tuple(dict.fromkeys(cost for one in revives for cost in self._costs(one))),
        )

    def change_maximum(self, event: MaxHpChanged | StatsChanged) -> None:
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
            self.add("max_hp", event, hp, event.unit.name)

    def _costs(self, trigger: TriggerFired) -> Iterable[str]:
        """What the trigger takes from its own status, relic or card."""
        owner = trigger.owner
        if trigger.left is not None:
            yield f"1 use of {owner.name}" if trigger.left else owner.name
        for event in self._events:
            if self._actors[id(event)] is not trigger:
                continue
            match event:
                case StatusChanged() if event.status.id == owner.id and event.amount < 0:
                    yield f"{-event.amount} {owner.name}" if event.stacks else owner.name
                case CardChanged() if event.card.uid == owner.uid and event.cause == trigger.id:
                    yield f"charges of {owner.name}"
                case CardMoved() if event.card.uid == owner.uid:
                    yield owner.name
