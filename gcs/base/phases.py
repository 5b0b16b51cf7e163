"""The battle's state machine: the engine enforces this table, and the Monitor draws it."""

from __future__ import annotations

from enum import StrEnum
from typing import Final, NamedTuple


class BattlePhase(StrEnum):
    NONE = "None"
    INITIALIZE = "Initialize"
    PLAYER_TURN_START = "PlayerTurnStart"
    PLAYER_PHASE = "PlayerPhase"
    PLAYER_TURN_END = "PlayerTurnEnd"
    ENEMY_PHASE = "EnemyPhase"
    BATTLE_WON = "BattleWon"
    BATTLE_LOST = "BattleLost"


class PhaseChange(NamedTuple):
    """One entry of the phase history."""

    phase: BattlePhase
    turn: int
    reason: str


# Reading a member from its enum is slow enough to show in the battle loop.
NONE: Final = BattlePhase.NONE
INITIALIZE: Final = BattlePhase.INITIALIZE
PLAYER_TURN_START: Final = BattlePhase.PLAYER_TURN_START
PLAYER_PHASE: Final = BattlePhase.PLAYER_PHASE
PLAYER_TURN_END: Final = BattlePhase.PLAYER_TURN_END
ENEMY_PHASE: Final = BattlePhase.ENEMY_PHASE
BATTLE_WON: Final = BattlePhase.BATTLE_WON
BATTLE_LOST: Final = BattlePhase.BATTLE_LOST

OUTCOMES: Final = (BATTLE_WON, BATTLE_LOST)

TRANSITIONS: Final[dict[BattlePhase, tuple[BattlePhase, ...]]] = {
    NONE: (INITIALIZE,),
    INITIALIZE: (PLAYER_TURN_START, *OUTCOMES),
    PLAYER_TURN_START: (PLAYER_PHASE, *OUTCOMES),
    PLAYER_PHASE: (PLAYER_TURN_END, *OUTCOMES),
    # In a duel, the other player's turn follows at once.
    PLAYER_TURN_END: (ENEMY_PHASE, PLAYER_TURN_START, *OUTCOMES),
    ENEMY_PHASE: (PLAYER_TURN_START, *OUTCOMES),
    BATTLE_WON: (NONE,),
    BATTLE_LOST: (NONE,),
}
