"""One bot plays one battle to its end, through the public loop."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from gcs.api.battle_loop import BattleLoop, apply_to, legal_actions_of
from gcs.api.internals import state_of
from gcs.api.views import BattleView
from gcs.base.phases import BATTLE_WON, PLAYER_PHASE
from gcs.bots.base import Bot
from gcs.bots.random_play import random_command
from gcs.engine.outcome import is_over
from gcs.model.commands import Command

WON: Final = "won"
LOST: Final = "lost"
TIED: Final = "tied"
"""Only a duel can be tied. Its wins and losses are those of the first seat."""
STALEMATE: Final = "stalemate"
ERROR: Final = "error"


class Fight(NamedTuple):
    encounter: str
    result: str
    turns: int
    hp_lost: int
    actions: int
    chains_cut: int


def play_fight(
    battle: BattleLoop,
    view: BattleView,
    bot: Bot,
    watched: Callable[[Command], None] | None,
    hp: int,
    max_turns: int,
    max_plays: int,
) -> Fight:
    """`hp` is the hero's before the battle. `watched` stands in for the battle's `apply`."""
    state, choose = state_of(battle), bot.in_battle
    # The random bot's class is not compiled, and going through it would cost a tenth of its games.
    roll = bot.random.random if type(bot) is Bot else None
    actions = turn = plays_left = 0
    result = STALEMATE
    while state.phase is PLAYER_PHASE or not is_over(state):
        if state.turn != turn:
            if state.turn > max_turns:
                break
            turn, plays_left = state.turn, max_plays
        elif turn and not plays_left:
            break
        if state.choice is None:
            plays_left -= 1
        command = choose(view) if roll is None else random_command(legal_actions_of(battle), roll)
        if watched is None:
            apply_to(battle, command)
        else:
            watched(command)
        actions += 1
    else:
        result, turn = WON if state.phase is BATTLE_WON else LOST, state.turn
    lost = hp - state.seats[0].hero.hp
    return Fight(state.encounter.key, result, turn, lost, actions, state.chains_cut)
