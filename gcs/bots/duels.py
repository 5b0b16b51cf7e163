"""How the greedy and search bots play a duel. They never look at an id."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import sqrt
from typing import Final, TypeAlias

from gcs.bots.evaluation import distinct_actions, fork_after, position_key
from gcs.bots.holdings import battle_value, kept_value
from gcs.bots.trials import STATUS_SIGNS
from gcs.engine.actions import carry_out, check
from gcs.engine.board import attack_of
from gcs.engine.hooks import hooked
from gcs.engine.outcome import is_over, winner
from gcs.model.commands import END_TURN, Attack, Choose, Command
from gcs.model.entities import HAND, IN_PLAY, Seat
from gcs.model.state import State

# The weights are in points of a minion's attack.
DUEL_WIN_SCORE: Final = 1000.0
HERO_HP_WEIGHT: Final = 5.0
"""Multiplies the square root of a hero's HP, so that the last points matter most."""
MINION_VALUE: Final = 1.0
MINION_HP_WEIGHT: Final = 0.8
ABILITY_VALUE: Final = 1.0
STATUS_VALUE: Final = 0.5
CARD_VALUE: Final = 1.0
HOLDINGS_WEIGHT: Final = 0.5
HOLDINGS_HORIZON: Final = 3
CARRIED_ENERGY_VALUE: Final = 0.4
MAX_CARRIED_ENERGY: Final = 6
LETHAL_PENALTY: Final = 12.0
"""Subtracted when the other seat has enough attack to kill the hero."""
MULLIGAN_ABOVE_COST: Final = 3
MAX_TURN_COMMANDS: Final = 40
AGGRESSIONS: Final = (1.0, 0.4, 3.0)
"""How much the other hero's HP counts, in the lines that a search tries."""
OTHER_OPENINGS: Final = 4

Plan: TypeAlias = list[tuple[Hashable, Command]]
"""Each command, with the key of the position that it should be played in."""


def duel_score(state: State, seat: int, aggression: float = 1.0) -> float:
    if is_over(state):
        return (
            0.0
            if winner(state) is None
            else DUEL_WIN_SCORE
            if winner(state) == seat
            else -DUEL_WIN_SCORE
        )
    mine, theirs = state.seats[seat], state.seats[1 - seat]
    (my_value, _), (their_value, threat) = _seat_value(state, mine), _seat_value(state, theirs)
    life, their_life = [one.hero.hp + one.hero.armor for one in (mine, theirs)]
    lead = HERO_HP_WEIGHT * (sqrt(life) - aggression * sqrt(their_life))
    return lead + my_value - their_value - LETHAL_PENALTY * (threat >= life)


def _seat_value(state: State, seat: Seat) -> tuple[float, int]:
    """What a seat's board, hand and energy are worth, and the damage that it could deal."""
    total, threat, rules = 0.0, 0, state.rules
    for unit in state.sides[seat.side]:
        damage = attack_of(state, unit) * hooked(state, "actions", unit, 1)
        threat += damage
        if unit is not seat.hero:
            has_text = not unit.silenced and bool(unit.spec.ability or unit.spec.traits.names)
            total += MINION_VALUE + damage + MINION_HP_WEIGHT * unit.hp + ABILITY_VALUE * has_text
        total += STATUS_VALUE * sum(
            STATUS_SIGNS.get(state.content.statuses[id].kind, 0) for id in unit.statuses
        )
    for card in seat.zones[IN_PLAY]:
        # Minions and their enchantments are already counted in the units' stats.
        if card.spec.type not in ("minion", "enchantment"):
            left = min(card.charges / card.spec.charges, 2) if card.spec.charges else 1
            total += (CARD_VALUE + 1 + card.spec.cost / 2) * left
    holdings = kept_value(state, seat) + battle_value(state, seat, HOLDINGS_HORIZON)
    total += HOLDINGS_WEIGHT * holdings
    held = len(seat.hand)
    # A full hand wastes the next draw, so it is worse than one with a place to spare.
    total += CARD_VALUE * (held if held < rules.hand_max else held - 1.5)
    if rules.energy_mode == "carry":
        total += CARRIED_ENERGY_VALUE * min(seat.energy, MAX_CARRIED_ENERGY)
    return total, threat


def best_move(state: State, aggression: float = 1.0) -> Command:
    """A lethal attack, or else the best gain. Cards come before attacks, which they may help."""
    seat = state.acting
    if state.choice is not None:
        return _best_choice(state, aggression)
    candidates = distinct_actions(state)
    if lethal := _lethal_attack(state):
        return lethal
    now = duel_score(state, seat, aggression)
    for attacking in (False, True):
        scored = [
            (duel_score(fork_after(state, command), seat, aggression), command)
            for command in candidates
            if (type(command) is Attack) == attacking
        ]
        score, command = max(scored, key=lambda pair: pair[0], default=(now, END_TURN))
        if score > now + 1e-6:
            return command
    return END_TURN


def _best_choice(state: State, aggression: float) -> Command:
    seat, choice = state.acting, state.choice
    assert choice is not None
    if not (choice.labels or choice.least or state.seats[seat].turns):
        cards = [state.cards[uid] for uid in choice.options]
        if all(card.zone == HAND for card in cards):
            # A mulligan: keep what can be played soon.
            expensive = [card.uid for card in cards if card.cost > MULLIGAN_ABOVE_COST]
            return Choose(tuple(expensive[: choice.most]))
    return max(
        distinct_actions(state),
        key=lambda answer: duel_score(fork_after(state, answer), seat, aggression),
    )


def _lethal_attack(state: State) -> Command | None:
    """The first attack, if attacking the other hero with every unit wins."""
    seat = state.acting
    hero = state.seats[1 - seat].hero
    if _seat_value(state, state.seats[seat])[1] < hero.hp:
        return None
    fork, first = state.fork(), None
    for unit in state.sides[seat]:
        attack = Attack(unit.uid, hero.uid)
        for _ in range(MAX_TURN_COMMANDS):
            if not check(fork, attack):
                break
            carry_out(fork, attack)
            first = first or attack
    return first if winner(fork) == seat else None


def _play_turn(state: State, aggression: float = 1.0, opening: Sequence[Command] = ()) -> Plan:
    """Plays on to the next turn, following `opening` for as long as that is legal."""
    state, plan, script = state, list[tuple[Hashable, Command]](), list(opening)
    turn, seat = (state.turn, state.active), state.acting
    while (
        not is_over(state) and (state.turn, state.active) == turn and len(plan) < MAX_TURN_COMMANDS
    ):
        if not (script and state.acting == seat and check(state, script[0])):
            script = [best_move(state, aggression)]
        command = script.pop(0)
        plan.append((position_key(state, seat), command))
        carry_out(state, command)
    return plan


def plan_turn(samples: Sequence[State]) -> Plan:
    """Plans several turns on the first sample, and scores each after a reply on every sample."""
    state = samples[0]
    seat = state.acting
    openings = sorted(
        distinct_actions(state), key=lambda command: -duel_score(fork_after(state, command), seat)
    )
    tries: list[tuple[float, Sequence[Command]]] = [(aggression, ()) for aggression in AGGRESSIONS]
    tries += [(1.0, (command,)) for command in openings[:OTHER_OPENINGS]]
    plans: dict[Hashable, Plan] = {}
    for aggression, opening in tries:
        fork = state.fork()
        plan = _play_turn(fork, aggression, opening)
        plans.setdefault((position_key(fork, seat), duel_score(fork, seat)), plan)
    if len(plans) == 1:
        return plan

    def after_reply(plan: Plan) -> float:
        total = 0.0
        for sample in samples:
            fork = sample.fork()
            _play_turn(fork, opening=[command for _, command in plan])
            _play_turn(fork)
            total += duel_score(fork, seat)
        return total

    return max(plans.values(), key=after_reply)
