"""The public face of one battle: commands go in, and state and events come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Final, TypeVar

from gcs.battle import choices, forecast, play, turns
from gcs.battle.commands import ALLOWED, END_TURN, Choose, Command, EndTurn, Play, Refused, Verdict
from gcs.battle.content import Content
from gcs.battle.handles import CardHandle, Choice, Option, UnitHandle
from gcs.battle.loadout import starting_loadout
from gcs.battle.log import Log
from gcs.battle.outlook import Forecast, Preview
from gcs.battle.pieces import DISCARD, DRAW, EXHAUST, HAND, IN_PLAY, NO_CARD, NOBODY, Card, Unit
from gcs.battle.seats import turn_energy
from gcs.battle.setup import new_state
from gcs.battle.state import State
from gcs.battle.subscriptions import Subscription, deliver
from gcs.battle.view import BattleView
from gcs.battle.vitals import set_hp
from gcs.events import Event
from gcs.phases import (
    BATTLE_LOST,
    INITIALIZE,
    NONE,
    OUTCOMES,
    PLAYER_PHASE,
    BattlePhase,
    PhaseChange,
)

E = TypeVar("E", bound=Event)

MOST_ANSWERS: Final = 1024
"""`legal_actions` lists no more answers to one choice than this. Any valid one is accepted."""

_HELD: Final = Verdict("waiting", "The battle is being held.")


class Battle:
    """One encounter, a function of its content, its seed and its commands."""

    __slots__ = ("_forecast", "_holds", "_revealed", "_state", "_subscriptions")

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
        self._forecast: Forecast | None = None
        self._revealed = False
        """Whether the last command that anyone listened to showed something hidden."""

    # Commands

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
        if self._holds:
            return []
        if state.choice is not None:
            return list(map(Choose, islice(choices.answers(state.choice), MOST_ANSWERS)))
        if state.phase is not PLAYER_PHASE:
            return []
        actions = play.legal_plays(state)
        actions.append(END_TURN)
        return actions

    def check(self, command: Command) -> Verdict:
        """Whether `apply` would take this command, and if not, why not."""
        state = self._state
        if self._holds:
            return _HELD
        if isinstance(command, Play):
            card, target = self._pieces(command)
            code = play.refusal(state, card, target)
            return (
                Verdict(code, play.explain_refusal(state, code, card, target)) if code else ALLOWED
            )
        if isinstance(command, EndTurn):
            code = "waiting" if state.choice else "" if state.phase is PLAYER_PHASE else "phase"
            return (
                Verdict(code, play.explain_refusal(state, code, NO_CARD, NOBODY))
                if code
                else ALLOWED
            )
        if not isinstance(command, Choose):
            return Verdict("phase", f"A battle cannot take {command!r}.")
        if state.choice is None:
            return Verdict("phase", "There is nothing to choose now.")
        fault = choices.fault_in_answer(state.choice, command.options)
        return Verdict("choice", fault) if fault else ALLOWED

    def apply(self, command: Command) -> None:
        """Carry out a command, or raise `Refused` having changed nothing."""
        state = self._state
        if type(command) is Play:
            card, target = self._pieces(command)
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
            if isinstance(command, Choose):
                choices.answer(state, tuple(command.options))
            else:
                state.agenda.append(turns.end_turn)
        self._advance()

    def can_play_card(self, card: CardHandle, target: UnitHandle | None = None) -> Verdict:
        return self.check(_aimed(card, target))

    def try_play_card(self, card: CardHandle, target: UnitHandle | None = None) -> bool:
        """Play a card. Returns false, and never raises, if it is refused."""
        return self._attempt(_aimed(card, target))

    def end_player_turn(self) -> bool:
        """End the turn. Returns false, and never raises, if that is refused."""
        return self._attempt(END_TURN)

    def set_hp(self, unit: UnitHandle, hp: int) -> None:
        """Change HP from outside the rules. It is noticed at the next outcome check."""
        set_hp(self._state, self._state.units[unit.uid], hp)
        self._forecast = None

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
        return BattleView(self, seat)

    def _pieces(self, command: Play) -> tuple[Card, Unit]:
        state = self._state
        return state.cards.get(command.card, NO_CARD), state.units.get(command.target or 0, NOBODY)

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
            log, state.log = state.log, None
            self._revealed = log.revealed
            with self.hold():
                deliver(log.events, self._subscriptions)

    # Looking, which changes nothing

    def forecast(self) -> Forecast | None:
        """What ending the turn would bring. `None` unless the battle waits in PlayerPhase."""
        if self._forecast is None and forecast.has_forecast(self._state):
            self._forecast = forecast.forecast(self._state)
        return self._forecast

    def preview(self, card: CardHandle, target: UnitHandle | None = None) -> Preview | None:
        """What playing a card would bring. `None` if the checklist refuses it."""
        pieces = self._pieces(_aimed(card, target))
        return (
            None if play.refusal(self._state, *pieces) else forecast.preview(self._state, *pieces)
        )

    def targets(self, card: CardHandle) -> tuple[UnitHandle, ...]:
        """The units that the card can be aimed at."""
        units = play.targets_of(self._state, self._state.cards[card.uid])
        return tuple(UnitHandle(self, unit) for unit in units)

    @property
    def content(self) -> Content:
        return self._state.content

    @property
    def name(self) -> str:
        return self._state.encounter.name

    @property
    def description(self) -> str:
        return self._state.encounter.definition.description

    @property
    def phase(self) -> BattlePhase:
        return self._state.phase

    @property
    def phase_history(self) -> tuple[PhaseChange, ...]:
        return tuple(PhaseChange(*entry) for entry in self._state.history)

    @property
    def turn_number(self) -> int:
        return self._state.turn

    @property
    def is_player_turn(self) -> bool:
        return self._state.phase is PLAYER_PHASE

    @property
    def is_over(self) -> bool:
        phase = self._state.phase
        return phase in OUTCOMES or (phase is NONE and bool(self._state.history))

    @property
    def energy(self) -> int:
        return self._state.seats[0].energy

    @property
    def energy_per_turn(self) -> int:
        """The energy that this turn brought."""
        return turn_energy(self._state, self._state.seats[0])

    @property
    def gold(self) -> int:
        return self._state.seats[0].gold

    @property
    def player(self) -> UnitHandle:
        return UnitHandle(self, self._state.seats[0].hero)

    @property
    def units(self) -> tuple[UnitHandle, ...]:
        """Everyone who has been in the battle, in order of arrival."""
        return tuple(UnitHandle(self, unit) for unit in self._state.units.values())

    @property
    def allies(self) -> tuple[UnitHandle, ...]:
        """The living units beside the hero."""
        return tuple(unit for unit in self._living(0) if unit.number)

    @property
    def enemies(self) -> tuple[UnitHandle, ...]:
        """The living enemies, in the order in which they act."""
        return self._living(1)

    @property
    def hand(self) -> tuple[CardHandle, ...]:
        return self._pile(HAND)

    @property
    def draw_pile(self) -> tuple[CardHandle, ...]:
        """Sorted by name, because its order is hidden."""
        return tuple(sorted(self._pile(DRAW), key=lambda card: (card.name, card.uid)))

    @property
    def discard_pile(self) -> tuple[CardHandle, ...]:
        return self._pile(DISCARD)

    @property
    def exhaust_pile(self) -> tuple[CardHandle, ...]:
        return self._pile(EXHAUST)

    @property
    def in_play(self) -> tuple[CardHandle, ...]:
        return self._pile(IN_PLAY)

    @property
    def choice(self) -> Choice | None:
        """The open choice, if there is one."""
        choice = self._state.choice
        if choice is None:
            return None
        if choice.labels:
            options = [Option(number, *label) for number, label in enumerate(choice.labels, 1)]
        else:
            cards = [CardHandle(self, self._state.cards[uid]) for uid in choice.options]
            options = [Option(card.uid, card.name, card.text, card) for card in cards]
        return Choice(choice.prompt, tuple(options), choice.least, choice.most)

    def _living(self, side: int) -> tuple[UnitHandle, ...]:
        return tuple(UnitHandle(self, unit) for unit in self._state.sides[side] if unit.alive)

    def _pile(self, zone: str) -> tuple[CardHandle, ...]:
        return tuple(CardHandle(self, card) for card in self._state.seats[0].zones[zone])


def _aimed(card: CardHandle, target: UnitHandle | None) -> Play:
    return Play(card.uid, None if target is None else target.uid)
