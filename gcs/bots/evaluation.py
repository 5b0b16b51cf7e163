"""Scores a battle position in HP. It looks at what content does, and never at an id."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from math import sqrt
from typing import Final

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.base.phases import BATTLE_LOST, BATTLE_WON, PLAYER_PHASE
from gcs.bots.holdings import battle_value, kept_value, resources_value
from gcs.model.commands import END_TURN, Choose, Command, EndTurn, Play, UseItem
from gcs.model.entities import DAMAGE_DEALT, HP_LOST, IN_PLAY, Card, Unit
from gcs.model.specs import StatusSpec
from gcs.model.state import State

WIN_SCORE: Final = 1e12
"""Added for a win and subtracted for a loss. It is larger than any difference in HP."""
MAX_ACTIONS: Final = 32

# The weights are in HP. They were tuned by simulation on the bundled content.
DAMAGE_WEIGHT: Final = 0.3
DAMAGE_WEIGHT_PER_TURN: Final = 0.02
"""Damage gains this much weight each turn, so that a bot does not defend for ever."""
FOCUS_FIRE_WEIGHT: Final = 2.0
UNIT_VALUE: Final = 2.0
STACK_VALUE: Final = 0.8
STATUS_TURN_VALUE: Final = 2.0
POWER_WEIGHT: Final = 1.5
CARD_MOD_WEIGHT: Final = 0.4
DELAYED_STEP_VALUE: Final = 2.0
ARMOR_WEIGHT: Final = 0.6
ENERGY_VALUE: Final = 3.0
CARD_VALUE: Final = 1.0
ALLY_HP_WEIGHT: Final = 0.3
MAX_HORIZON: Final = 6
MOST_REVIVES: Final = 3
PRIOR_DAMAGE_PER_TURN: Final = 15
"""A first guess at the damage dealt per turn, which is averaged with the real damage."""

STATUS_SIGNS: Final = {"buff": 1, "debuff": -1}


class Evaluator:
    """Scores the positions that follow from one decision, all on the same scale."""

    def __init__(self, root: Battle, seat: int, aggression: float = 1) -> None:
        state = state_of(root)
        self.seat = seat
        self._turn = state.turn
        self._damage_weight = (DAMAGE_WEIGHT + DAMAGE_WEIGHT_PER_TURN * state.turn) * aggression
        dealt = state.seats[seat].hero.tally[DAMAGE_DEALT]
        damage_per_turn = (dealt + PRIOR_DAMAGE_PER_TURN) / max(state.turn, 1)
        self._horizon = min(round(foe_hp(root, seat) / damage_per_turn), MAX_HORIZON)
        """An estimate of the turns left, over which lasting effects are valued."""
        self._full_hp = {one.uid: one.hp + one.tally[HP_LOST] for one in state.sides[1 - seat]}
        content = state.content
        self._has_holdings = bool(content.resources or content.zones or content.items)

    def still_acting(self, battle: Battle) -> bool:
        """Whether the turn of the decision goes on, or a choice within it is open."""
        state = state_of(battle)
        if state.choice is not None:
            return state.choice.side == self.seat
        return state.phase is PLAYER_PHASE and (state.turn, state.active) == (self._turn, self.seat)

    def end_turn(self, battle: Battle) -> None:
        """End the turn, taking the leftmost option of any choice as a forecast does."""
        state = state_of(battle)
        while state.choice is not None or self.still_acting(battle):
            choice = state.choice
            battle.apply(Choose(choice.options[: max(choice.least, 1)]) if choice else END_TURN)

    def score_after_turn(self, battle: Battle) -> float:
        """The score after the enemies' turn. It changes `battle`, so pass a fork."""
        self.end_turn(battle)
        return self.score(battle)

    def unspent_value(self, battle: Battle) -> float:
        """The value of the energy and the cards that can still be used this turn."""
        if not self.still_acting(battle):
            return 0.0
        state = state_of(battle)
        seat = state.seats[self.seat]
        costs = [card.cost for card in seat.hand if "unplayable" not in card.tags]
        value = ENERGY_VALUE * min(seat.energy, sum(costs)) + CARD_VALUE * len(costs)
        if self._has_holdings and costs:
            value += resources_value(state.content, seat.resources, "turn")
        return value

    def score(self, battle: Battle) -> float:
        state = state_of(battle)
        seat = state.seats[self.seat]
        hero = seat.hero
        score = hero.hp + hero.max_hp / 2 + seat.gold / 20
        if self._has_holdings:
            score += kept_value(state, seat)
        if state.phase is BATTLE_WON or state.phase is BATTLE_LOST:
            if (state.phase is BATTLE_WON) == (self.seat == 0):
                return score + WIN_SCORE
            return -WIN_SCORE - foe_hp(battle, self.seat)
        if "before died" in hero.triggers:
            score += hero.max_hp * _revives(state, hero)
        if self._has_holdings or seat.extra_turns:
            score += battle_value(state, seat, self._horizon)
        statuses = state.content.statuses
        for unit in state.sides[self.seat]:
            score += (
                ARMOR_WEIGHT * min(unit.armor, unit.hp)
                if unit is hero
                else ALLY_HP_WEIGHT * unit.hp + UNIT_VALUE
            )
            if unit.statuses:
                score += self._statuses(statuses, unit)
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
                threat += max(self._statuses(statuses, unit), -0.8 * threat)
            score -= threat if unit.spec.required else threat / 2
        for card in seat.zones[IN_PLAY]:
            score += POWER_WEIGHT * (max(card.spec.cost, 1) + 1) * self._horizon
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

    def _statuses(self, specs: dict[str, StatusSpec], unit: Unit) -> float:
        horizon = self._horizon
        return sum(
            [_status_value(specs[id], stacks, horizon) for id, stacks in unit.statuses.items()]
        )


def _revives(state: State, hero: Unit) -> int:
    """A count that falls by one with each revive spent, so that dying never looks like healing."""
    count = 0
    for trigger in hero.triggers["before died"]:
        if trigger.status is not None:
            count += min(hero.statuses.get(trigger.status, 0), MOST_REVIVES)
        for per in ("battle", "run"):
            count -= state.counters.get((per, hero.uid, trigger.code.path), 0)
    return count


@lru_cache(maxsize=4096)
def _status_value(status: StatusSpec, stacks: int, horizon: int) -> float:
    """A status's value to its holder, until it runs out or the battle is likely to end."""
    size, turns = abs(stacks), max(horizon, 1)
    if status.decay is None:
        series = [size] * (1 if _decays_by_trigger(status) else turns)
    else:
        series = list(range(size, 0, -1)[: 1 if status.definition.decay_all else turns])
    hooks = [hook for hooks in status.traits.hooks.values() for hook in hooks]
    fixed = all(hook.constant is not None or hook.op == "deny" for hook in hooks)
    # With fixed hooks and no triggers, more stacks last longer but do no more.
    only_lasts = hooks and fixed and not status.traits.triggers
    value = STATUS_TURN_VALUE * len(series) if only_lasts else STACK_VALUE * sum(series)
    return value * STATUS_SIGNS.get(status.kind, 0) * (1 if stacks > 0 else -1)


def _decays_by_trigger(status: StatusSpec) -> bool:
    """Whether a trigger, and not `decay`, removes some of its stacks each turn."""
    return any(
        step.reduces_stacks(status.id)
        for trigger in status.definition.triggers
        if not {"turn_start", "turn_end"}.isdisjoint(trigger.when)
        for step in trigger.do
    )


def _mod_value(card: Card) -> float:
    grown = sum(card.values.values()) - sum(card.spec.values.values())
    return CARD_MOD_WEIGHT * (float(grown) + ENERGY_VALUE * (card.spec.cost - max(card.cost, 0)))


def foe_hp(battle: Battle, seat: int) -> int:
    return sum([unit.hp for unit in state_of(battle).sides[1 - seat]])


def foe_hp_lost(battle: Battle, seat: int) -> int:
    """All the HP that the other side has lost."""
    return sum(
        [unit.tally[HP_LOST] for unit in state_of(battle).units.values() if unit.side != seat]
    )


def distinct_actions(battle: Battle) -> list[Command]:
    """The legal commands other than `EndTurn`, with copies of one card counted once."""
    state = state_of(battle)
    cards, of_cards = state.cards, state.choice is not None and not state.choice.labels
    distinct: dict[Hashable, Command] = {}
    for command in battle.legal_actions():
        if type(command) is Play:
            card = cards[command.card]
            distinct.setdefault((card.spec, card.mods, command.target), command)
        elif type(command) is UseItem:
            distinct.setdefault((cards[command.item].spec, command.target), command)
        elif type(command) is Choose and of_cards:
            picked = (cards[uid] for uid in command.options)
            distinct.setdefault(tuple((card.spec, card.mods) for card in picked), command)
        elif type(command) is not EndTurn:
            distinct[command] = command
    found = list(distinct.values())
    return found[:: 1 + (len(found) - 1) // MAX_ACTIONS] if found else found


def fork_after(battle: Battle, command: Command) -> Battle:
    fork = battle.fork()
    fork.apply(command)
    return fork


def position_key(battle: Battle, seat: int) -> Hashable:
    """A key that is equal for positions which look the same from that seat."""
    state = state_of(battle)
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
