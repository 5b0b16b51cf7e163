"""How the thinking bots play a duel. They read only the shape of content, never an id."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from math import sqrt
from typing import Final, TypeAlias

from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.bots.evaluation import after, options, position
from gcs.engine.board import attack_of
from gcs.engine.hooks import hooked
from gcs.model.commands import END_TURN, Attack, Choose, Command
from gcs.model.entities import HAND, IN_PLAY, Seat
from gcs.model.state import State

# The weights are in points of a minion's attack.
WIN: Final = 1000.0
LIFE: Final = 5.0
"""Times the root of a hero's HP, so that the last points matter most."""
BODY: Final = 1.0
HP: Final = 0.8
TEXT: Final = 1.0
STATUS: Final = 0.5
CARD: Final = 1.0
KEPT_ENERGY: Final = 0.4
MOST_KEPT: Final = 6
DANGER: Final = 12.0
"""Facing enough attack to die of."""
DEAREST_OPENER: Final = 3
LONGEST_TURN: Final = 40
TEMPERS: Final = (1.0, 0.4, 3.0)
"""How much the other hero's HP counts, in the lines that a search tries."""
OTHER_OPENINGS: Final = 4

Plan: TypeAlias = list[tuple[Hashable, Command]]
"""Each command, after the position that it expects."""

_SIGNS: Final = {"buff": 1, "debuff": -1}


def worth(battle: Battle, seat: int, temper: float = 1.0) -> float:
    if battle.is_over:
        return 0.0 if battle.winner is None else WIN if battle.winner == seat else -WIN
    state = state_of(battle)
    mine, theirs = state.seats[seat], state.seats[1 - seat]
    (strength, _), (opposition, threat) = _strength(state, mine), _strength(state, theirs)
    life, their_life = (one.hero.hp + one.hero.armor for one in (mine, theirs))
    lead = LIFE * (sqrt(life) - temper * sqrt(their_life))
    return lead + strength - opposition - DANGER * (threat >= life)


def _strength(state: State, seat: Seat) -> tuple[float, int]:
    """What a seat's board, hand and energy are worth, and the damage that it could deal."""
    total, threat, rules = 0.0, 0, state.rules
    for unit in state.sides[seat.side]:
        blows = attack_of(state, unit) * hooked(state, "actions", unit, 1)
        threat += blows
        if unit is not seat.hero:
            has_text = not unit.silenced and bool(unit.spec.ability or unit.spec.traits.names)
            total += BODY + blows + HP * unit.hp + TEXT * has_text
        total += STATUS * sum(
            _SIGNS.get(state.content.statuses[id].kind, 0) for id in unit.statuses
        )
    for card in seat.zones[IN_PLAY]:
        # Minions and their enchantments are counted above, by what they come to.
        if card.spec.type not in ("minion", "enchantment"):
            left = min(card.charges / card.spec.charges, 2) if card.spec.charges else 1
            total += (CARD + 1 + card.spec.cost / 2) * left
    held = len(seat.hand)
    # A full hand wastes the next draw, so it is worse than one with a place to spare.
    total += CARD * (held if held < rules.hand_max else held - 1.5)
    if rules.energy_mode == "carry":
        total += KEPT_ENERGY * min(seat.energy, MOST_KEPT)
    return total, threat


def best_move(battle: Battle, temper: float = 1.0) -> Command:
    """A win if one is in reach, or else the best gain. Attacks come last: cards may help them."""
    state = state_of(battle)
    seat = state.acting
    if state.choice is not None:
        return _answer(battle, temper)
    candidates = options(battle)
    if charge := _winning_charge(battle):
        return charge
    now = worth(battle, seat, temper)
    for attacking in (False, True):
        scored = [
            (worth(after(battle, command), seat, temper), command)
            for command in candidates
            if (type(command) is Attack) == attacking
        ]
        score, command = max(scored, key=lambda pair: pair[0], default=(now, END_TURN))
        if score > now + 1e-6:
            return command
    return END_TURN


def _answer(battle: Battle, temper: float) -> Command:
    state = state_of(battle)
    seat, choice = state.acting, state.choice
    assert choice is not None
    if not (choice.labels or choice.least or state.seats[seat].turns):
        cards = [state.cards[uid] for uid in choice.options]
        if all(card.zone == HAND for card in cards):
            # A mulligan: keep what can be played soon.
            dear = [card.uid for card in cards if card.cost > DEAREST_OPENER]
            return Choose(tuple(dear[: choice.most]))
    return max(options(battle), key=lambda answer: worth(after(battle, answer), seat, temper))


def _winning_charge(battle: Battle) -> Command | None:
    """The first attack, if sending everything at the other hero wins."""
    state = state_of(battle)
    seat = state.acting
    hero = state.seats[1 - seat].hero
    if _strength(state, state.seats[seat])[1] < hero.hp:
        return None
    twin, first = battle.fork(), None
    for unit in state.sides[seat]:
        attack = Attack(unit.uid, hero.uid)
        for _ in range(LONGEST_TURN):
            if not twin.check(attack):
                break
            twin.apply(attack)
            first = first or attack
    return first if twin.winner == seat else None


def _play_turn(battle: Battle, temper: float = 1.0, opening: Sequence[Command] = ()) -> Plan:
    """Plays on to the next turn, following `opening` for as long as that is legal."""
    state, plan, script = state_of(battle), list[tuple[Hashable, Command]](), list(opening)
    turn, seat = (state.turn, state.active), state.acting
    while not battle.is_over and (state.turn, state.active) == turn and len(plan) < LONGEST_TURN:
        if not (script and state.acting == seat and battle.check(script[0])):
            script = [best_move(battle, temper)]
        command = script.pop(0)
        plan.append((position(battle, seat), command))
        battle.apply(command)
    return plan


def plan_turn(samples: Sequence[Battle]) -> Plan:
    """Makes several whole turns on the first sample, and meets each with a reply on them all."""
    root = samples[0]
    seat = state_of(root).acting
    openings = sorted(options(root), key=lambda command: -worth(after(root, command), seat))
    tries: list[tuple[float, Sequence[Command]]] = [(temper, ()) for temper in TEMPERS]
    tries += [(1.0, (command,)) for command in openings[:OTHER_OPENINGS]]
    plans: dict[Hashable, Plan] = {}
    for temper, opening in tries:
        twin = root.fork()
        plan = _play_turn(twin, temper, opening)
        plans.setdefault((position(twin, seat), worth(twin, seat)), plan)
    if len(plans) == 1:
        return plan

    def after_reply(plan: Plan) -> float:
        total = 0.0
        for sample in samples:
            twin = sample.fork()
            _play_turn(twin, opening=[command for _, command in plan])
            _play_turn(twin)
            total += worth(twin, seat)
        return total

    return max(plans.values(), key=after_reply)
