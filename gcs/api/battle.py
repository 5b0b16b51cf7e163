"""The public face of one battle: commands go in, and state and events come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Final, TypeVar

from gcs.api.handles import CardHandle, Target, UnitHandle
from gcs.api.queries import BattleQueries
from gcs.api.subscriptions import Subscription, deliver
from gcs.api.views import BattleView
from gcs.base.phases import BATTLE_LOST, INITIALIZE, NONE, OUTCOMES, PLAYER_PHASE
from gcs.engine import choices, combat, play, turns
from gcs.engine.board import BOARD
from gcs.engine.damage import set_hp
from gcs.engine.planning import plan_if_seen
from gcs.engine.setup import new_state
from gcs.events import Event
from gcs.model.commands import (
    ALLOWED,
    END_TURN,
    Attack,
    Choose,
    Command,
    EndTurn,
    Play,
    Refused,
    TimeOut,
    Use,
    Verdict,
)
from gcs.model.content import Content
from gcs.model.entities import NO_CARD, NO_UNIT
from gcs.model.loadout import starting_loadout
from gcs.model.log import Log
from gcs.model.state import State

E = TypeVar("E", bound=Event)

MOST_ANSWERS: Final = 1024
"""`legal_actions` lists no more answers to one choice than this. Any valid one is accepted."""

_HELD: Final = Verdict("waiting", "The battle is being held.")
_CHOOSING: Final = Verdict("waiting", "A choice is open.")


class Battle(BattleQueries):
    """One encounter, a function of its content, its seed and its commands."""

    __slots__ = ("_holds", "_revealed", "_subscriptions")

    def __init__(self, content: Content, encounter: str, seed: int = 0) -> None:
        spec = content.encounter(encounter)
        loadout = starting_loadout(content.hero_for(spec))
        self._adopt(new_state(content, spec, seed, loadout, shuffle=True))

    @classmethod
    def _of(cls, state: State) -> Battle:
        battle = cls.__new__(cls)
        battle._adopt(state)
        return battle

    def _adopt(self, state: State) -> None:
        self._state = state
        self._holds = 0
        self._subscriptions: list[Subscription] = []
        self._forecast = self._viewer = None
        self._revealed = False
        """Whether the last command that anyone listened to showed something hidden."""

    def start(self) -> None:
        """Set the battle up, and run to the player's first decision."""
        if self._state.history:
            raise Refused("phase", "The battle has already started.")
        if self._holds:
            raise Refused.of(_HELD)
        self._listen()
        turns.enter(self._state, INITIALIZE, "the battle started")
        self._advance()

    def legal_actions(self) -> list[Command]:
        state = self._state
        if self._holds or (self._viewer is not None and self._viewer != state.acting):
            return []
        if state.choice is not None:
            return list(map(Choose, islice(choices.answers(state.choice), MOST_ANSWERS)))
        if state.phase is not PLAYER_PHASE:
            return []
        actions = play.legal_plays(state)
        if BOARD in state.listened:
            actions += combat.legal_unit_actions(state)
        actions.append(END_TURN)
        return actions

    def check(self, command: Command) -> Verdict:
        """Whether `apply` would take this command, and if not, why not."""
        state = self._state
        if self._holds:
            return _HELD
        if self._viewer is not None and self._viewer != state.acting:
            return Verdict("phase", "It is not your turn.")
        if isinstance(command, Play):
            card, target = state.cards.get(command.card, NO_CARD), state.entity(command.target)
            code = play.refusal(state, card, target)
            reason = code and play.explain_refusal(state, code, card, target)
            return Verdict(code, reason) if code else ALLOWED
        if state.choice is not None:
            if not isinstance(command, Choose):
                return ALLOWED if isinstance(command, TimeOut) else _CHOOSING
            fault = choices.fault_in_answer(state.choice, command.options)
            return Verdict("choice", fault) if fault else ALLOWED
        if state.phase is not PLAYER_PHASE:
            return Verdict("phase", play.explain_refusal(state, "phase", NO_CARD, NO_UNIT))
        match command:
            case EndTurn() | TimeOut():
                return ALLOWED
            case Attack(uid, aimed):
                return combat.check_attack(
                    state, state.units.get(uid, NO_UNIT), state.entity(aimed)
                )
            case Use(uid, aimed):
                return combat.check_use(state, state.units.get(uid, NO_UNIT), state.entity(aimed))
        return Verdict("phase", "There is nothing to choose now.")

    def apply(self, command: Command) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        state = self._state
        if type(command) is Play:
            card, target = state.cards.get(command.card, NO_CARD), state.entity(command.target)
            if self._holds or play.refusal(state, card, target):
                raise Refused.of(self.check(command))
            if self._subscriptions:
                self._listen()
            state.agenda.append(turns.await_command)
            play.play_from_hand(state, card, target)
        else:
            if (verdict := self.check(command)) is not ALLOWED:
                raise Refused.of(verdict)
            self._listen()
            _begin(state, command)
        self._advance()

    def can_play_card(self, card: CardHandle, target: Target | None = None) -> Verdict:
        return self.check(_aimed(card, target))

    def try_play_card(self, card: CardHandle, target: Target | None = None) -> bool:
        """Play a card. Returns false, and never raises, if it is refused."""
        return self._attempt(_aimed(card, target))

    def end_player_turn(self) -> bool:
        """End the turn. Returns false, and never raises, if that is refused."""
        return self._attempt(END_TURN)

    def set_hp(self, unit: UnitHandle, hp: int) -> None:
        """Change HP from outside the rules. It is noticed at the next outcome check."""
        state = self._state
        set_hp(state, state.units[unit.uid], hp)
        self._forecast = None
        if state.phase is PLAYER_PHASE and state.choice is None:
            # PlayerPhase is still waiting, so an interrupt can still swap a plan in plain sight.
            self._listen()
            for enemy in state.sides[1]:
                if enemy.alive:
                    plan_if_seen(state, enemy)
            self._deliver()

    @contextmanager
    def hold(self) -> Iterator[None]:
        """The presentation gate: inside, every command is refused as `waiting`."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1

    def close(self) -> None:
        """Go back to NONE, conceding a live battle. Subscriptions end, and the history stays."""
        self._tear_down()
        self._subscriptions.clear()

    def _tear_down(self) -> None:
        state = self._state
        if state.phase is not NONE:
            self._listen()
            state.choice, state.busy = None, False
            state.stack.clear()
            if state.phase not in OUTCOMES:
                turns.enter(state, BATTLE_LOST, "the battle was closed before its end")
            turns.enter(state, NONE, "teardown")
            self._advance()

    def on(self, kind: type[E], handler: Callable[[E], object]) -> Subscription:
        """Call `handler` with each such event, after its command has resolved."""
        return Subscription(self._subscriptions, kind, handler)

    def fork(self) -> Battle:
        """An independent copy, with no subscribers and no holds."""
        return Battle._of(self._state.fork())

    def view(self, seat: int = 0) -> BattleView:
        """What that seat's player can see. Its `sample` is a fork with the rest rolled afresh."""
        if not self._state.is_duel:
            return BattleView(self, seat)
        seated = Battle._of(self._state)
        seated._viewer = seat
        return BattleView(seated, seat)

    def _attempt(self, command: Command) -> bool:
        try:
            self.apply(command)
        except Refused:
            return False
        return True

    def _listen(self) -> None:
        if self._subscriptions:
            self._state.log = Log()
            for frame in self._state.stack:
                frame.cause = None

    def _advance(self) -> None:
        state = self._state
        self._forecast = None
        turns.advance(state)
        if state.log is not None:
            self._deliver()

    def _deliver(self) -> None:
        log, self._state.log = self._state.log, None
        if log is not None:
            self._revealed = log.revealed
            with self.hold():
                deliver(log.events, self._subscriptions)


def _begin(state: State, command: Command) -> None:
    """Set going an allowed command other than a play."""
    match command:
        case EndTurn():
            state.agenda.append(turns.end_turn)
        case Choose(options):
            choices.answer(state, tuple(options))
        case Attack(uid, target):
            state.agenda.append(turns.await_command)
            combat.start_attack(state, state.units[uid], state.entity(target))
        case Use(uid, target):
            state.agenda.append(turns.await_command)
            combat.start_ability(state, state.units[uid], state.entity(target))
        case TimeOut():
            turns.time_out(state)


def _aimed(card: CardHandle, target: Target | None) -> Play:
    return Play(card.uid, None if target is None else target.uid)
