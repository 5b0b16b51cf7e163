"""How good a position is, in HP. It reads only the shape of content, never an id."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from math import sqrt
from typing import Final

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.base.phases import BATTLE_LOST, BATTLE_WON, PLAYER_PHASE
from gcs.model.commands import END_TURN, Choose, Command, EndTurn, Play
from gcs.model.entities import DAMAGE_DEALT, HP_LOST, IN_PLAY, Card, Unit
from gcs.model.specs import StatusSpec

DECISIVE: Final = 1e12
"""A win, or a loss: more than any difference in HP."""
MOST_OPTIONS: Final = 32

# The weights are in HP. They were tuned by simulation on the bundled content.
DAMAGE: Final = 0.3
URGENCY: Final = 0.02
"""Damage gains this much weight each turn, so that no defence is worth keeping up for ever."""
FOCUS: Final = 2.0
KILL: Final = 2.0
STACK: Final = 0.8
DURATION: Final = 2.0
POWER: Final = 1.5
GROWTH: Final = 0.4
DELAYED: Final = 2.0
ARMOR: Final = 0.6
ENERGY: Final = 3.0
CARD: Final = 1.0
ALLY: Final = 0.3
LONGEST_HORIZON: Final = 6
USUAL_PACE: Final = 15
"""The damage a turn that is assumed until the battle has shown otherwise."""

_SIGNS: Final = {"buff": 1, "debuff": -1}


class Evaluator:
    """Scores the positions that follow from one decision, all on the same scale."""

    def __init__(self, root: Battle, seat: int, boldness: float = 1) -> None:
        state = state_of(root)
        self.seat = seat
        self._turn = state.turn
        self._damage = (DAMAGE + URGENCY * state.turn) * boldness
        dealt = state.seats[seat].hero.tally[DAMAGE_DEALT]
        pace = (dealt + USUAL_PACE) / max(state.turn, 1)
        self._horizon = min(round(foe_hp(root, seat) / pace), LONGEST_HORIZON)
        """The turns that a lasting effect has left to pay off in."""
        self._full_hp = {one.uid: one.hp + one.tally[HP_LOST] for one in state.sides[1 - seat]}

    def still_acting(self, battle: Battle) -> bool:
        """Whether the turn of the decision goes on, or a choice within it is open."""
        state = state_of(battle)
        if state.choice is not None:
            return state.choice.side == self.seat
        return state.phase is PLAYER_PHASE and (state.turn, state.active) == (self._turn, self.seat)

    def finish(self, battle: Battle) -> None:
        """End the turn, taking the leftmost option of any choice as a forecast does."""
        state = state_of(battle)
        while state.choice is not None or self.still_acting(battle):
            choice = state.choice
            battle.apply(Choose(choice.options[: max(choice.least, 1)]) if choice else END_TURN)

    def outlook(self, battle: Battle) -> float:
        """The score once the enemies have answered. This uses the battle up."""
        self.finish(battle)
        return self.score(battle)

    def potential(self, battle: Battle) -> float:
        """What the energy and the cards in hand may yet bring this turn."""
        if not self.still_acting(battle):
            return 0.0
        seat = state_of(battle).seats[self.seat]
        costs = [card.cost for card in seat.hand if "unplayable" not in card.tags]
        return ENERGY * min(seat.energy, sum(costs)) + CARD * len(costs)

    def score(self, battle: Battle) -> float:
        state = state_of(battle)
        seat = state.seats[self.seat]
        hero = seat.hero
        score = hero.hp + hero.max_hp / 2 + seat.gold / 20
        if state.phase is BATTLE_WON or state.phase is BATTLE_LOST:
            if (state.phase is BATTLE_WON) == (self.seat == 0):
                return score + DECISIVE
            return -DECISIVE - foe_hp(battle, self.seat)
        statuses = state.content.statuses
        for unit in state.sides[self.seat]:
            score += ARMOR * min(unit.armor, unit.hp) if unit is hero else ALLY * unit.hp + KILL
            if unit.statuses:
                score += self._statuses(statuses, unit)
        for unit in state.sides[1 - self.seat]:
            # A second wave or a revival has to be faced some time, so bringing it on is no loss.
            if unit.uid not in self._full_hp:
                continue
            hp = max(min(unit.hp, self._full_hp[unit.uid] - unit.tally[HP_LOST]), 0)
            # The root makes it better to finish one enemy than to wound two.
            threat = self._damage * (hp + unit.armor / 2) + FOCUS * sqrt(hp) + KILL
            if unit.statuses:
                # However afflicted an enemy is, it is better dead.
                threat += max(self._statuses(statuses, unit), -0.8 * threat)
            score -= threat if unit.spec.required else threat / 2
        for card in seat.zones[IN_PLAY]:
            score += POWER * (max(card.spec.cost, 1) + 1) * self._horizon
        for card in state.cards.values():
            if card.mods and card.side == self.seat:
                score += _improvement(card)
        for delayed in state.delayed:
            if delayed.frame.code.kind == "delay":
                score += DELAYED if delayed.frame.me.side == self.seat else -DELAYED
        held = sum(["unplayable" not in card.tags for card in seat.hand])
        return score + CARD * held + ENERGY * min(seat.energy, held)

    def _statuses(self, specs: dict[str, StatusSpec], unit: Unit) -> float:
        horizon = self._horizon
        return sum([_worth(specs[id], stacks, horizon) for id, stacks in unit.statuses.items()])


@lru_cache(maxsize=4096)
def _worth(status: StatusSpec, stacks: int, horizon: int) -> float:
    """To its holder, over the turns that it and the battle will both last."""
    size, turns = abs(stacks), max(horizon, 1)
    if status.decay is None:
        series = [size] * (1 if _burns_out(status) else turns)
    else:
        series = list(range(size, 0, -1)[: 1 if status.definition.decay_all else turns])
    hooks = [hook for hooks in status.traits.hooks.values() for hook in hooks]
    fixed = all(hook.constant is not None or hook.op == "deny" for hook in hooks)
    # With fixed hooks and no triggers, more stacks last longer but do no more.
    only_lasts = hooks and fixed and not status.traits.triggers
    worth = DURATION * len(series) if only_lasts else STACK * sum(series)
    return worth * _SIGNS.get(status.kind, 0) * (1 if stacks > 0 else -1)


def _burns_out(status: StatusSpec) -> bool:
    """Whether it takes away its own stacks each turn, in a trigger in place of a `decay`."""
    return any(
        step.reduces_stacks(status.id)
        for trigger in status.definition.triggers
        if trigger.when in ("turn_start", "turn_end")
        for step in trigger.do
    )


def _improvement(card: Card) -> float:
    grown = sum(card.values.values()) - sum(card.spec.values.values())
    return GROWTH * (float(grown) + ENERGY * (card.spec.cost - max(card.cost, 0)))


def foe_hp(battle: Battle, seat: int) -> int:
    return sum([unit.hp for unit in state_of(battle).sides[1 - seat]])


def harm_done(battle: Battle, seat: int) -> int:
    """All the HP that the other side has lost."""
    return sum(
        [unit.tally[HP_LOST] for unit in state_of(battle).units.values() if unit.side != seat]
    )


def options(battle: Battle) -> list[Command]:
    """The legal commands but ending the turn, with copies of one card counted once."""
    state = state_of(battle)
    cards, of_cards = state.cards, state.choice is not None and not state.choice.labels
    distinct: dict[Hashable, Command] = {}
    for command in battle.legal_actions():
        if type(command) is Play:
            card = cards[command.card]
            distinct.setdefault((card.spec, card.mods, command.target), command)
        elif type(command) is Choose and of_cards:
            picked = (cards[uid] for uid in command.options)
            distinct.setdefault(tuple((card.spec, card.mods) for card in picked), command)
        elif type(command) is not EndTurn:
            distinct[command] = command
    found = list(distinct.values())
    return found[:: 1 + (len(found) - 1) // MOST_OPTIONS] if found else found


def after(battle: Battle, command: Command) -> Battle:
    twin = battle.fork()
    twin.apply(command)
    return twin


def position(battle: Battle, seat: int) -> Hashable:
    """Equal for positions that look the same from that seat, whatever order led to them."""
    state = state_of(battle)
    mine = state.seats[seat]
    return (
        state.turn,
        state.choice,
        mine.energy,
        len(state.delayed),
        tuple([len(pile) for pile in mine.zones.values()]),
        tuple([(card.uid, card.spec, card.mods) for card in mine.hand]),
        tuple([(u.hp, u.armor, frozenset(u.statuses.items())) for u in state.units.values()]),
    )
