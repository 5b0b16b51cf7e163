"""Scores a battle position in HP. It looks at what content does, and never at an id."""

from __future__ import annotations

from collections.abc import Hashable
from math import sqrt
from typing import Final

from gcs.base.phases import BATTLE_LOST, BATTLE_WON, PLAYER_PHASE
from gcs.bots.holdings import battle_value, kept_value, resources_value
from gcs.bots.trials import TURNS, trials_in
from gcs.engine.actions import carry_out, legal_actions
from gcs.model.commands import END_TURN, Choose, Command, EndTurn, Play, UseItem
from gcs.model.entities import DAMAGE_DEALT, HP_LOST, IN_PLAY, Card, Unit
from gcs.model.specs import Rational
from gcs.model.state import State

WIN_SCORE: Final = 1e12
"""Added for a win and subtracted for a loss. It is larger than any difference in HP."""
MAX_ACTIONS: Final = 32

# The weights are in HP. They were tuned by simulation on the bundled content.
DAMAGE_WEIGHT: Final = 0.3
DAMAGE_WEIGHT_PER_TURN: Final = 0.02
"""Damage gains this much weight each turn, so that a bot does not defend for ever."""
FOCUS_FIRE_WEIGHT: Final = 2.0
USUAL_FOCUS: Final = 0.15
"""About what that weight adds for one point of damage."""
UNIT_VALUE: Final = 2.0
CARD_MOD_WEIGHT: Final = 0.4
DELAYED_STEP_VALUE: Final = 2.0
ARMOR_WEIGHT: Final = 0.6
ENERGY_VALUE: Final = 3.0
CARD_VALUE: Final = 1.0
ALLY_HP_WEIGHT: Final = 0.3
MOST_REVIVES: Final = 3
PRIOR_DAMAGE_PER_TURN: Final = 15
"""A first guess at the damage dealt per turn, which is averaged with the real damage."""


class Evaluator:
    """Scores the positions that follow from one decision, all on the same scale."""

    def __init__(self, state: State, seat: int, aggression: float = 1) -> None:
        self.seat = seat
        self._turn = state.turn
        self._damage_weight = (DAMAGE_WEIGHT + DAMAGE_WEIGHT_PER_TURN * state.turn) * aggression
        dealt = state.seats[seat].hero.tally[DAMAGE_DEALT]
        damage_per_turn = (dealt + PRIOR_DAMAGE_PER_TURN) / max(state.turn, 1)
        self._horizon = min(round(foe_hp(state, seat) / damage_per_turn), TURNS)
        """An estimate of the turns left, over which lasting effects are valued."""
        self._full_hp = {one.uid: one.hp + one.tally[HP_LOST] for one in state.sides[1 - seat]}
        self._trials = trials_in(
            state.content, state.encounter.key, state.seats[seat].hero.spec.key
        )
        self._dealt_weight = self._damage_weight + USUAL_FOCUS
        content = state.content
        self._has_holdings = bool(content.resources or content.zones or content.items)

    def still_acting(self, state: State) -> bool:
        """Whether the turn of the decision goes on, or a choice within it is open."""
        if state.choice is not None:
            return state.choice.side == self.seat
        return state.phase is PLAYER_PHASE and (state.turn, state.active) == (self._turn, self.seat)

    def end_turn(self, state: State) -> None:
        """End the turn, taking the leftmost option of any choice as a forecast does."""
        while state.choice is not None or self.still_acting(state):
            choice = state.choice
            carry_out(state, Choose(choice.options[: max(choice.least, 1)]) if choice else END_TURN)

    def score_after_turn(self, state: State) -> float:
        """The score after the enemies' turn. It changes `battle`, so pass a fork."""
        self.end_turn(state)
        return self.score(state)

    def unspent_value(self, state: State) -> float:
        """The value of the energy and the cards that can still be used this turn."""
        if not self.still_acting(state):
            return 0.0
        seat = state.seats[self.seat]
        costs = [card.cost for card in seat.hand if "unplayable" not in card.tags]
        value = ENERGY_VALUE * min(seat.energy, sum(costs)) + CARD_VALUE * len(costs)
        if self._has_holdings and costs:
            value += resources_value(state.content, seat.resources, "turn")
        return value

    def score(self, state: State) -> float:
        seat = state.seats[self.seat]
        hero = seat.hero
        score = hero.hp + hero.max_hp / 2 + seat.gold / 20
        if self._has_holdings:
            score += kept_value(state, seat, self._trials)
        if state.phase is BATTLE_WON or state.phase is BATTLE_LOST:
            if (state.phase is BATTLE_WON) == (self.seat == 0):
                return score + WIN_SCORE
            return -WIN_SCORE - foe_hp(state, self.seat)
        if "before died" in hero.triggers:
            score += hero.max_hp * _revives(state, hero)
        if self._has_holdings or seat.extra_turns:
            score += battle_value(state, seat, self._horizon)
        for unit in state.sides[self.seat]:
            score += (
                ARMOR_WEIGHT * min(unit.armor, unit.hp)
                if unit is hero
                else ALLY_HP_WEIGHT * unit.hp + UNIT_VALUE
            )
            if unit.statuses:
                score += self._statuses(unit)
        for unit in state.sides[1 - self.seat]:
            # New and revived enemies would come anyway, so they do not lower the score.
            if unit.uid not in self._full_hp:
                continue
            hp = max(min(unit.hp, self._full_hp[unit.uid] - unit.tally[HP_LOST]), 0)
            # The square root makes it better to kill one enemy than to wound two.
            threat = (
                self._damage_weight * (hp + unit.armor / 2)
                + FOCUS_FIRE_WEIGHT * sqrt(hp)
                + UNIT_VALUE
            )
            if unit.statuses:
                # Cap the debuffs, so that killing an enemy always raises the score.
                threat += max(self._statuses(unit), -0.8 * threat)
            score -= threat if unit.spec.required else threat / 2
        for card in seat.zones[IN_PLAY]:
            score += self._trials.power(card.spec, self._horizon, self._dealt_weight)
        for card in state.cards.values():
            if card.mods and card.side == self.seat:
                score += _mod_value(card)
        for delayed in state.delayed:
            if delayed.frame.code.kind == "delay":
                score += (
                    DELAYED_STEP_VALUE
                    if delayed.frame.me.side == self.seat
                    else -DELAYED_STEP_VALUE
                )
        held = sum(["unplayable" not in card.tags for card in seat.hand])
        return score + CARD_VALUE * held + ENERGY_VALUE * min(seat.energy, held)

    def _statuses(self, unit: Unit) -> float:
        """What they are worth to the unit that holds them."""
        total = 0.0
        for id, stacks in unit.statuses.items():
            total += self._trials.status(unit, id, stacks, self._horizon, self._dealt_weight)
        return total if unit.side == self.seat else -total


def _revives(state: State, hero: Unit) -> int:
    """A count that falls by one with each revive spent, so that dying never looks like healing."""
    count = 0
    for trigger in hero.triggers["before died"]:
        if trigger.status is not None:
            count += min(hero.statuses.get(trigger.status, 0), MOST_REVIVES)
        for per in ("battle", "run"):
            count -= state.counters.get((per, hero.uid, trigger.code.path), 0)
    return count


def _mod_value(card: Card) -> float:
    grown = _total(card.values) - _total(card.spec.values)
    return CARD_MOD_WEIGHT * (grown + ENERGY_VALUE * (card.spec.cost - max(card.cost, 0)))


def _total(values: dict[str, Rational]) -> float:
    total = 0.0
    for value in values.values():
        total += value if isinstance(value, int) else float(value)
    return total


def foe_hp(state: State, seat: int) -> int:
    return sum([unit.hp for unit in state.sides[1 - seat]])


def foe_hp_lost(state: State, seat: int) -> int:
    """All the HP that the other side has lost."""
    return sum([unit.tally[HP_LOST] for unit in state.units.values() if unit.side != seat])


def distinct_actions(state: State) -> list[Command]:
    """The legal commands other than `EndTurn`, with copies of one card counted once."""
    cards, of_cards = state.cards, state.choice is not None and not state.choice.labels
    distinct: dict[Hashable, Command] = {}
    for command in legal_actions(state):
        if type(command) is Play:
            card = cards[command.card]
            distinct.setdefault((card.spec, card.mods, command.target), command)
        elif type(command) is UseItem:
            distinct.setdefault((cards[command.item].spec, command.target), command)
        elif type(command) is Choose and of_cards:
            picked = [cards[uid] for uid in command.options]
            distinct.setdefault(tuple((card.spec, card.mods) for card in picked), command)
        elif type(command) is not EndTurn:
            distinct[command] = command
    found = list(distinct.values())
    return found[:: 1 + (len(found) - 1) // MAX_ACTIONS] if found else found


def fork_after(state: State, command: Command) -> State:
    fork = state.fork()
    carry_out(fork, command)
    return fork


def position_key(state: State, seat: int) -> Hashable:
    """A key that is equal for positions which look the same from that seat."""
    mine = state.seats[seat]
    return (
        state.turn,
        state.choice,
        mine.energy,
        frozenset(mine.resources.items()),
        mine.extra_turns,
        len(state.delayed),
        tuple([(unit.uid, unit.place) for side in state.sides for unit in side]),
        tuple([len(pile) for pile in mine.zones.values()]),
        tuple([(card.uid, card.spec, card.mods) for card in mine.hand]),
        tuple([(u.hp, u.armor, frozenset(u.statuses.items())) for u in state.current_units()]),
    )
