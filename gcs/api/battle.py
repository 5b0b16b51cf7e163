"""The public facade of one battle: commands go in, and state and events come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self, TypeVar

from gcs.api.arguments import (
    check_uid,
    is_number,
    require,
    require_seat,
    uid_of,
    wrong_argument,
)
from gcs.api.battle_loop import HELD
from gcs.api.handles import CardHandle, Target, UnitHandle
from gcs.api.loadouts import given_loadout
from gcs.api.queries import BattleQueries
from gcs.api.saveable import Saveable
from gcs.api.subscriptions import Subscription
from gcs.api.views import BattleView
from gcs.base.phases import NONE, PLAYER_PHASE
from gcs.engine import turns
from gcs.engine.cheats import carry_out_cheat, check_cheat
from gcs.engine.damage import set_hp
from gcs.engine.planning import plan_if_player_can_react
from gcs.engine.setup import new_state
from gcs.events import Event
from gcs.model.cheats import Cheat
from gcs.model.commands import END_TURN, Command, Play, Refused, Verdict
from gcs.model.content import Content
from gcs.model.loadout import starting_loadout
from gcs.model.state import State
from gcs.observation.battles import observe_lone_battle
from gcs.observation.sampling import resampled
from gcs.observation.values import Observation

E = TypeVar("E", bound=Event)


class Battle(BattleQueries, Saveable):
    """One encounter, a function of its content, its seed and its commands."""

    __slots__ = ()

    _STATE = State

    def __init__(
        self,
        content: Content,
        encounter: str,
        seed: int = 0,
        *,
        hero: str | None = None,
        deck: Sequence[str] | None = None,
        hp: int | None = None,
        relics: Sequence[str] | None = None,
    ) -> None:
        """`hero` is a unit with a deck. `deck`, `hp` and `relics` take the place of its own."""
        if not (isinstance(content, Content) and isinstance(encounter, str)):
            require("The content", "what gcs.load returns", content, isinstance(content, Content))
            require("The encounter", "an id", encounter, isinstance(encounter, str))
        spec = content.encounter(encounter)
        if hero is None and deck is None and hp is None and relics is None:
            loadout = starting_loadout(content.hero_for(spec))
        else:
            loadout = given_loadout(content, spec, hero, deck, hp, relics)
        self._adopt(new_state(content, spec, seed, loadout, shuffle=True))

    @classmethod
    def _of_saved(cls, state: State) -> Self:
        battle = cls._of(state)
        for seat in state.seats:
            battle.observe(seat.side)
        if state.phase is not NONE and not (battle.is_over or battle.legal_actions()):
            raise ValueError("no command can follow it")
        return battle

    # A compiled base has a method of this name, which would otherwise come first.
    __setstate__ = Saveable.__setstate__

    def start(self) -> None:
        """Set the battle up, and run to the player's first decision."""
        if self._state.history:
            raise Refused("phase", "The battle has already started.")
        if self._run is not None and self._run.stage != "battle":
            raise Refused("phase", "The run has not come to a battle yet.")
        if self._holds:
            raise Refused.of(HELD)
        self._listen()
        turns.start(self._state)
        self._finish_command()

    def can_play_card(self, card: CardHandle | int, target: Target | int | None = None) -> Verdict:
        return self.check(Play(uid_of(card), uid_of(target)))

    def try_play_card(self, card: CardHandle | int, target: Target | int | None = None) -> bool:
        """Play a card. Returns false, and never raises, if it is refused."""
        return self._attempt(Play(uid_of(card), uid_of(target)))

    def end_player_turn(self) -> bool:
        """End the turn. Returns false, and never raises, if that is refused."""
        return self._attempt(END_TURN)

    def set_hp(self, unit: UnitHandle | int, hp: int) -> None:
        """Change HP from outside the rules. It is noticed at the next outcome check."""
        state, uid = self._state, uid_of(unit)
        if not (verdict := check_uid("The unit", uid)):
            raise Refused.of(verdict)
        if uid not in state.units:
            raise Refused("target", f"There is no unit with the uid {uid}.")
        if not is_number(hp):
            raise Refused.of(wrong_argument("The HP", "a number", hp))
        self._listen()
        set_hp(state, state.units[uid], int(hp))
        self._forecast, self._listed = None, ()
        if state.phase is PLAYER_PHASE and state.choice is None:
            # PlayerPhase is still waiting, so the player will see a plan that an interrupt swaps.
            for enemy in state.sides[1]:
                if enemy.alive:
                    plan_if_player_can_react(state, enemy)
        self._deliver()

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Inside, every command is refused as `waiting`, so that a view can catch up."""
        self._holds.append(None)
        try:
            yield
        finally:
            self._holds.pop()

    def close(self) -> None:
        """Go back to NONE, conceding a live battle. Subscriptions end, and the history stays."""
        self._listen()
        turns.close(self._state)
        self._finish_command()
        if self._run is None or self._run.is_over:
            # In a run that goes on, they are the run's.
            self._subscriptions.clear()

    def on(self, kind: type[E], handler: Callable[[E], object]) -> Subscription:
        """Call `handler` with each such event, after its command has resolved."""
        return Subscription(self._subscriptions, kind, handler)

    def fork(self) -> Battle:
        """An independent copy, with no subscribers and no holds."""
        return Battle._of(self._state.fork())

    def view(self, seat: int = 0) -> BattleView:
        """What that seat's player can see. Its `sample` is a fork with the rest rerolled."""
        require_seat(self._state, seat)
        if not self._state.is_duel:
            return BattleView(self, seat)
        seated = Battle._of(self._state)
        seated._viewer, seated._holds = seat, self._holds
        return BattleView(seated, seat)

    def observe(self, seat: int = 0) -> Observation:
        """All that this seat may know, as a frozen value."""
        require_seat(self._state, seat)
        return self._less_actions_if_held(observe_lone_battle(self._state, seat, self.forecast()))

    def _less_actions_if_held(self, seen: Observation) -> Observation:
        return seen._replace(actions=()) if self._holds else seen

    def _sample(self, seat: int, seed: int) -> Battle:
        return Battle._of(resampled(self._state, seat, seed))

    def _cheat(self, command: Cheat) -> None:
        # A cheat can come whenever the turn could end: with nothing else half done.
        if not (verdict := self.check(END_TURN)):
            raise Refused.of(verdict)
        check_cheat(self._state, command)
        self._listen()
        carry_out_cheat(self._state, command)
        self._finish_command()

    def _attempt(self, command: Command) -> bool:
        try:
            self.apply(command)
        except Refused:
            return False
        return True
