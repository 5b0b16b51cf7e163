"""Forecasts and previews: run the real rules on a fork, and read what happened."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import chain, takewhile
from typing import Final, Literal

from gcs.base.phases import BATTLE_LOST, BATTLE_WON, PLAYER_PHASE
from gcs.engine.actions import carry_out
from gcs.engine.choices import answer
from gcs.engine.hooks import denial
from gcs.engine.play import finish_card
from gcs.engine.triggers import is_about, live_zone
from gcs.engine.turns import advance, end_turn
from gcs.engine.zones import SHUFFLE_STREAMS
from gcs.events import (
    CardPlayed,
    DamageDealt,
    Died,
    Event,
    Healed,
    MovePerformed,
    MoveSkipped,
    Planned,
    StepRan,
    TriggerFired,
)
from gcs.model.commands import Command
from gcs.model.entities import (
    DRAW,
    FLED,
    FORECAST_DEAD,
    HAND,
    NO_CARD,
    UNKNOWN_CARD,
    Unit,
)
from gcs.model.forecasts import Forecast, Intent, Loss, Preview, UnitAfter
from gcs.model.frames import TriggerEvent
from gcs.model.log import Log, Secret
from gcs.model.specs import Trigger
from gcs.model.state import State

_RAISED_AFTER_A_DRAW: Final = frozenset({"card_drawn", "turn_start"})
_HAND_TAGS: Final = frozenset({"ethereal", "retain"})


class ForecastLog(Log):
    """The log of a forecast's fork. It keeps the draw order out of what the forecast shows."""

    is_forecast = True

    def __init__(self) -> None:
        super().__init__()
        self.depends_on: set[str] = set()
        self.hidden_triggers: list[Trigger] = []
        """The triggers of the cards replaced by `UNKNOWN_CARD` that can fire without a play."""
        self.has_hidden_tags = False
        self.idle_enemies: dict[int, str] = {}
        """The enemies whose turn came with no plan, each with what stopped it, if anything did."""

    def reveal(self, secret: Secret) -> None:
        if secret != "roll":
            self.depends_on.add(secret)

    def before_draw(self, state: State, side: int) -> None:
        for card in state.seats[side].zones[DRAW]:
            if card.spec is not UNKNOWN_CARD:
                triggers = card.spec.traits.triggers
                if not _RAISED_AFTER_A_DRAW.isdisjoint(triggers):
                    self.reveal("draw")
                self.hidden_triggers += [
                    trigger
                    for trigger in chain.from_iterable(triggers.values())
                    if trigger.of == "this" or live_zone(card) == HAND
                ]
                self.has_hidden_tags |= not _HAND_TAGS.isdisjoint(card.tags)
                card.spec, card.mods, card.cost = UNKNOWN_CARD, (), 0
                card.tags, card.values = UNKNOWN_CARD.tags, UNKNOWN_CARD.values

    def before_event(self, state: State, event: TriggerEvent, subject: Unit | int) -> None:
        for trigger in self.hidden_triggers:
            if trigger.event != event.name:
                continue
            if trigger.of == "this":
                might_trigger = state.cards.get(event.card, NO_CARD).spec is UNKNOWN_CARD
            else:
                hero = state.seats[0].hero
                might_trigger = _holds_unknown_card(state) and is_about(
                    state, trigger.of, hero, subject
                )
            if might_trigger:
                self.reveal("draw")

    def before_reading_tags(self, state: State) -> None:
        if self.has_hidden_tags and _holds_unknown_card(state):
            self.reveal("draw")

    def before_idle_enemy(self, state: State, unit: Unit) -> None:
        hook = denial(state, "can_act", unit)
        self.idle_enemies[unit.uid] = hook.owner.name if hook else ""


def _holds_unknown_card(state: State) -> bool:
    return any(card.spec is UNKNOWN_CARD for card in state.seats[0].hand)


class _SecretReached(BaseException):  # not an `Exception`, so that no plugin's step can catch it
    """A preview has reached something that the player cannot know yet."""


class PreviewLog(Log):
    """The log of a preview's fork, which stops at the first secret."""

    def reveal(self, secret: Secret) -> None:
        raise _SecretReached(secret)

    def before_plans_after(self, turn: int) -> tuple[Event, ...]:
        """A card can end the turn, and what the enemies will plan then is a secret too."""
        return tuple(
            takewhile(lambda one: not (isinstance(one, Planned) and one.turn > turn), self.events)
        )


def _fork_without_draw_order(state: State, log: Log) -> State:
    fork = state.fork()
    fork.log = log
    for seat in fork.seats:
        seat.zones[DRAW].sort(key=lambda card: card.uid)
    fork.rng.streams.update(dict.fromkeys(SHUFFLE_STREAMS, 0))
    return fork


def has_forecast(state: State) -> bool:
    return state.phase is PLAYER_PHASE and state.choice is None and not state.is_duel


def forecast(state: State) -> Forecast:
    """End the turn on a fork, and run until the player could next act."""
    log = ForecastLog()
    fork = _fork_without_draw_order(state, log)
    # A card may ask for an intent while it runs. The card's remaining steps are dropped.
    while fork.stack:
        frame = fork.stack.pop()
        if frame.code.kind == "card":
            finish_card(fork, frame)
    fork.pending.clear()
    fork.ending = False
    fork.agenda[:] = [end_turn]
    advance(fork)
    while fork.choice is not None:
        log.reveal("choice")
        answer(fork, fork.choice.options[: max(fork.choice.least, 1)])
        advance(fork)
    return _read(state, fork, log)


def _read(state: State, fork: State, log: ForecastLog) -> Forecast:
    hero, events = fork.seats[0].hero, log.events
    hits: list[DamageDealt] = []
    losses: Counter[str] = Counter()
    excess = 0
    for event in events:
        if isinstance(event, DamageDealt) and event.target.uid == hero.uid:
            hits.append(event)
            excess += event.excess
            if event.hp_lost:
                losses[_source(events, event) or _rule_or_dealer(event)] += event.hp_lost
        elif isinstance(event, Healed) and event.unit.uid == hero.uid:
            excess = 0
        elif isinstance(event, Died) and event.unit.uid == hero.uid and event.hp_lost:
            killer = fork.units.get(hero.killer, hero)
            losses[_source(events, event) or killer.spec.name] += event.hp_lost
    lethal = hero.fate == FORECAST_DEAD
    return Forecast(
        hp_loss=losses.total(),
        hp_after=hero.hp,
        lethal=lethal,
        short_by=excess + 1 if lethal else 0,
        outcome=_outcome(fork),
        depends_on=tuple(sorted(log.depends_on)),
        losses=tuple(Loss(*loss) for loss in losses.items()),
        intents=_intents(state, fork, log),
        hits=tuple(hits),
    )


def _outcome(fork: State) -> Literal["won", "lost", "none"]:
    return "won" if fork.phase is BATTLE_WON else "lost" if fork.phase is BATTLE_LOST else "none"


def _actor(events: list[Event], cause: int | None) -> Event | None:
    """The nearest move, trigger or card above an event."""
    while cause is not None:
        event = events[cause]
        if isinstance(event, MovePerformed | TriggerFired | CardPlayed):
            return event
        cause = event.cause
    return None


def _source(events: list[Event], event: Event) -> str:
    match _actor(events, event.cause):
        case MovePerformed(unit=named) | TriggerFired(owner=named) | CardPlayed(card=named):
            return named.name
    return ""


def _rule_or_dealer(hit: DamageDealt) -> str:
    """Name a hit that no move, trigger or card is dealing now: fatigue, or a delayed step."""
    base = hit.terms[0]
    return base.label if base.origin is None or hit.source is None else hit.source.name


def _intents(state: State, fork: State, log: ForecastLog) -> dict[int, Intent]:
    events = log.events
    effects: dict[int, list[Event]] = {}
    kinds: dict[int, set[str]] = {}
    skipped = {uid: f"cannot act: {why}" for uid, why in log.idle_enemies.items() if why}
    for event in events:
        if isinstance(event, MovePerformed):
            effects[event.unit.uid], kinds[event.unit.uid] = [], set()
        elif isinstance(event, MoveSkipped):
            skipped[event.unit.uid] = f"cannot act: {event.reason}"
        elif effects and not isinstance(event, StepRan | TriggerFired):
            actor = _actor(events, event.cause)
            if isinstance(actor, MovePerformed):
                effects[actor.unit.uid].append(event)
    for cause, kind in log.marks:
        if isinstance(actor := _actor(events, cause), MovePerformed):
            kinds[actor.unit.uid].add(kind)

    intents = {}
    for unit in state.sides[1]:
        plan = unit.plan_state and unit.plan_state.plan
        move, name = (plan.id, plan.name) if plan else ("", "")
        if unit.uid in effects:
            own = effects[unit.uid]
            sizes = tuple(
                hit.amount
                for hit in own
                if isinstance(hit, DamageDealt) and fork.units[hit.target.uid].side == 0
            )
            shown = sorted(kinds[unit.uid] - {"special"} or kinds[unit.uid] or {"idle"})
            intents[unit.uid] = Intent(move, name, True, tuple(shown), sizes, "", tuple(own))
        elif plan is None and log.idle_enemies.get(unit.uid) == "":
            intents[unit.uid] = Intent(acts=True, kinds=("idle",))
        else:
            why_not = skipped.get(unit.uid) or _why_absent(fork.units[unit.uid], fork)
            intents[unit.uid] = Intent(move, name, False, ("idle",), (), why_not)
    return intents


def _why_absent(unit: Unit, fork: State) -> str:
    if unit.gone:
        return f"{'flees' if unit.fate == FLED else 'dies'} before it acts"
    return "the battle ends first" if _outcome(fork) != "none" else "changes its ways first"


def preview(state: State, command: Command, hidden: Iterable[int]) -> Preview:
    """Run a legal command on a fork in which the `hidden` cards do nothing, and then forecast."""
    log = PreviewLog()
    fork = _fork_without_draw_order(state, log)
    for uid in hidden:
        fork.cards[uid].become(UNKNOWN_CARD, ())
    stopped_by: Secret | None = None
    try:
        carry_out(fork, command)
    except _SecretReached as reached:
        stopped_by = reached.args[0]
    if fork.choice is not None:
        stopped_by = stopped_by or "choice"
    goes_on = stopped_by is None and has_forecast(fork) and fork.turn == state.turn
    return Preview(
        events=log.before_plans_after(state.turn),
        units={uid: UnitAfter(one.hp, one.armor, one.alive) for uid, one in fork.units.items()},
        stopped_by=stopped_by,
        outcome=_outcome(fork),
        forecast=forecast(fork) if goes_on else None,
    )
