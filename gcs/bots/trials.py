"""What a status, a power, a relic or an item is worth in HP, found by playing with and without it.

Each trial is a few turns of random play, on a seed of its own. Nobody's HP runs down, so every turn
is played. The deck is the hero's first, with some cards that it can find, since many things do
nothing for a starting deck. None of this depends on the game being played, so it is cached.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import fsum, sqrt
from random import Random
from typing import Final, TypeAlias

from gcs.base.phases import PLAYER_PHASE
from gcs.bots.random_play import random_command
from gcs.engine.actions import carry_out, legal_actions
from gcs.engine.damage import set_hp
from gcs.engine.items import legal_item_uses
from gcs.engine.outcome import is_over
from gcs.engine.pools import card_pool
from gcs.engine.setup import new_state
from gcs.engine.statuses import change_stacks
from gcs.engine.turns import advance, await_command, start
from gcs.engine.zones import create_card, move
from gcs.model.commands import END_TURN, UseItem
from gcs.model.content import Content
from gcs.model.entities import HP_LOST, IN_PLAY, ITEMS, Unit
from gcs.model.loadout import DeckCard, Loadout, starting_loadout
from gcs.model.specs import CardSpec
from gcs.model.state import State

TRIALS: Final = 4
TURNS: Final = 6
ITEM_TURNS: Final = 3
REWARDS_IN_DECK: Final = 6
MOST_COMMANDS: Final = 20
"""In one turn."""
LEAST_FOE_HP: Final = 80
MOST_STACKS: Final = 16
"""More than these are not tried, and are taken to add as much each as those did."""
DEALT_WEIGHT: Final = 0.5
"""The HP that a point of damage is worth, outside a battle."""
GOLD_WEIGHT: Final = 0.05
RELIC_BATTLES: Final = 4.0
"""A relic is worth what it does in this many battles like the trial."""

# Guesses, for what the trials cannot tell from nothing.
STATUS_SIGNS: Final = {"buff": 1, "debuff": -1}
STACK_GUESS: Final = 0.8
POWER_GUESS: Final = 1.5
"""For each turn, and each point of its cost and one more."""
RELIC_GUESS: Final = 12.0
ITEM_GUESS: Final = 4.0

Change: TypeAlias = Callable[[State], None]
Totals: TypeAlias = list[tuple[float, float]]
"""The HP that the hero has gained and its foes have lost: after each turn, and after the win."""


class Gain:
    """What something adds to the totals, on average."""

    def __init__(self, plain: list[Totals], changed: list[Totals]) -> None:
        self.saved, self.dealt = [0.0] * (TURNS + 1), [0.0] * (TURNS + 1)
        wholes: list[float] = []
        for before, after in zip(plain, changed, strict=True):
            for turn in range(TURNS + 1):
                saved, dealt = after[turn][0] - before[turn][0], after[turn][1] - before[turn][1]
                self.saved[turn] += saved / TRIALS
                self.dealt[turn] += dealt / TRIALS
            wholes.append(saved + DEALT_WEIGHT * dealt)
        mean = fsum(wholes) / TRIALS
        spread = sqrt(fsum([(one - mean) ** 2 for one in wholes]) / (TRIALS - 1))
        self.is_clear = abs(mean) > 1.5 * spread / sqrt(TRIALS)

    def value(self, turns: int, dealt_weight: float, guess: float) -> float:
        if not self.is_clear:
            return guess
        turn = max(turns, 1) - 1
        return self.saved[turn] + dealt_weight * self.dealt[turn]


class Trials:
    """Values things for one hero in one encounter. Every value is to the hero's side."""

    def __init__(self, content: Content, encounter: str, hero: str) -> None:
        self._content, self._encounter = content, content.encounters[encounter]
        self._first: Loadout = starting_loadout(content.units[hero])
        self._plain: list[Totals] = []
        self._statuses: dict[tuple[str, int, int], Gain] = {}
        self._cards: dict[CardSpec, Gain] = {}
        self._relics: dict[str, Gain] = {}

    def status(self, unit: Unit, id: str, stacks: int, turns: int, dealt_weight: float) -> float:
        """Only 1, 4 and 16 stacks are tried, and the rest lie on the lines between those."""
        # A unit that the encounter does not start with stands in the place of one that it does.
        holder = min(unit.arrival, len(self._encounter.enemies)) if unit.side else 0
        size, sign = abs(stacks), 1 if stacks > 0 else -1
        low = 1
        while low * 4 <= min(size, MOST_STACKS):
            low *= 4
        value = self._status(holder, id, sign * low, turns, dealt_weight)
        if size == low or low == MOST_STACKS:
            return value * size / low
        high = self._status(holder, id, 4 * sign * low, turns, dealt_weight)
        return value + (high - value) * (size - low) / (3 * low)

    def _status(self, holder: int, id: str, stacks: int, turns: int, dealt_weight: float) -> float:
        status = self._content.statuses[id]
        gain = self._statuses.get((id, holder, stacks))
        if gain is None:
            gain = self._statuses[id, holder, stacks] = self._tried(_giving(id, holder, stacks))
        guess = STACK_GUESS * stacks * STATUS_SIGNS.get(status.kind, 0)
        return gain.value(turns, dealt_weight, -guess if holder else guess)

    def power(self, spec: CardSpec, turns: int, dealt_weight: float) -> float:
        """A card that is in play. One that is a minion, or is on one, is only guessed at."""
        guess = POWER_GUESS * (max(spec.cost, 1) + 1) * turns
        if spec.type in ("minion", "enchantment"):
            return guess
        if spec not in self._cards:
            self._cards[spec] = self._tried(_putting(spec, IN_PLAY))
        # Random play gets far less from a power than a bot does, so a gain adds to the guess.
        found = self._cards[spec].value(turns, dealt_weight, 0.0)
        return found if found < 0 else found + guess

    def item(self, spec: CardSpec) -> float:
        if spec not in self._cards:
            self._cards[spec] = self._tried(_putting(spec, ITEMS))
        return max(self._cards[spec].value(ITEM_TURNS, DEALT_WEIGHT, ITEM_GUESS), 0.0)

    def relic(self, id: str) -> float:
        if id in self._first.relics:
            return RELIC_GUESS
        if id not in self._relics:
            self._relics[id] = self._tried(None, (id,))
        guess = RELIC_GUESS / RELIC_BATTLES
        return RELIC_BATTLES * self._relics[id].value(TURNS + 1, DEALT_WEIGHT, guess)

    def _tried(self, change: Change | None, relics: tuple[str, ...] = ()) -> Gain:
        if not self._plain:
            self._plain = [self._played(seed, None, ()) for seed in range(TRIALS)]
        return Gain(self._plain, [self._played(seed, change, relics) for seed in range(TRIALS)])

    def _played(self, seed: int, change: Change | None, relics: tuple[str, ...]) -> Totals:
        random, first = Random(seed), self._first
        pool = card_pool(self._content, "hero", "", first.hero, self._encounter.key)
        found = random.sample(pool, min(REWARDS_IN_DECK, len(pool)))
        deck = first.deck + tuple([DeckCard(id) for id in found])
        loadout = first._replace(deck=deck, relics=first.relics + relics, items=())
        state = new_state(self._content, self._encounter, seed, loadout, True)
        for foe in state.sides[1]:
            foe.hp = foe.max_hp = max(foe.max_hp, LEAST_FOE_HP)
        return _Trial(state, random).played(change)


class _Trial:
    def __init__(self, state: State, random: Random) -> None:
        self._state, self._random = state, random
        self._hero, self._foes = state.seats[0].hero, state.sides[1].copy()
        # It is wounded, so that healing counts.
        self._hero.hp = self._hp = max(self._hero.max_hp * 3 // 4, 1)
        self._saved = self._dealt = 0

    def played(self, change: Change | None) -> Totals:
        state, totals = self._state, []
        start(state)
        self._answer_choices()
        if change is not None and state.phase is PLAYER_PHASE:
            change(state)
            self._answer_choices()
        for seed in [self._random.getrandbits(30) for _ in range(TURNS)]:
            # Each turn starts its rolls afresh, so that one more play does not change all the rest.
            self._play_turn(_Rolls(seed).next)
            totals.append(self._totals())
        if state.phase is PLAYER_PHASE and state.choice is None:
            for foe in state.sides[1]:
                set_hp(state, foe, 0)
            _settle(state)
        self._saved += self._hero.hp - self._hp if self._hero.alive else 0
        return [*totals, (self._saved + GOLD_WEIGHT * state.seats[0].gold, totals[-1][1])]

    def _answer_choices(self) -> None:
        for _ in range(MOST_COMMANDS):
            if self._state.choice is not None:
                carry_out(self._state, legal_actions(self._state)[0])

    def _play_turn(self, roll: Callable[[], float]) -> None:
        state, turn = self._state, self._state.turn
        for played in range(2 * MOST_COMMANDS):
            if is_over(state) or state.turn != turn:
                return
            is_enough = played >= MOST_COMMANDS and state.choice is None
            carry_out(state, END_TURN if is_enough else random_command(legal_actions(state), roll))

    def _totals(self) -> tuple[float, float]:
        """Counts what the turn has done to everyone's HP, and then undoes it."""
        hero, state = self._hero, self._state
        self._saved += hero.hp - self._hp
        if hero.alive:
            hero.hp = self._hp = min(self._hp, hero.max_hp)
        for foe in self._foes:
            self._dealt += foe.max_hp - foe.hp
            foe.hp = foe.max_hp if foe.alive else 0
        self._foes = [foe for foe in self._foes if foe.alive]
        starters = len(state.encounter.enemies)
        summoned = [one for one in state.units.values() if one.side and one.arrival > starters]
        dealt = self._dealt + sum([one.tally[HP_LOST] for one in summoned])
        return self._saved + GOLD_WEIGHT * state.seats[0].gold, float(dealt)


class _Rolls:
    """A small generator, since seeding a `Random` costs as much as playing a turn."""

    def __init__(self, seed: int) -> None:
        self._last = seed + 1

    def next(self) -> float:
        self._last = self._last * 48_271 % 2_147_483_647
        return self._last / 2_147_483_647


def _giving(id: str, holder: int, stacks: int) -> Change:
    def give(state: State) -> None:
        for unit in state.sides[1] if holder else state.sides[0]:
            if unit.arrival == holder:
                change_stacks(state, unit, state.content.statuses[id], stacks)
        _settle(state)

    return give


def _putting(spec: CardSpec, zone: str) -> Change:
    """An item is used at once, if it can be."""

    def put(state: State) -> None:
        seat = state.seats[0]
        card = create_card(state, seat, spec)
        seat.zones.setdefault(zone, [])
        move(state, seat, card, zone)
        card.charges = spec.charges
        _settle(state)
        if state.phase is PLAYER_PHASE and state.choice is None:
            uses = [one for one in legal_item_uses(state) if isinstance(one, UseItem)]
            if own := [use for use in uses if use.item == card.uid]:
                carry_out(state, own[0])

    return put


def _settle(state: State) -> None:
    state.do_next(await_command)
    state.busy = state.outcome_dirty = True
    advance(state)


trials_in: Final = lru_cache(maxsize=256)(Trials)
