"""A duel's state as `gcs duel --json` prints it."""

from __future__ import annotations

from gcs.api.battle import Battle
from gcs.api.seat_handle import SeatHandle


def summary(battle: Battle) -> dict[str, object]:
    seats, winner = battle.seats, battle.winner
    return {
        "players": [_player(seat) for seat in seats],
        "winner": None if winner is None else seats[winner].hero.name,
    }


def _player(seat: SeatHandle) -> dict[str, object]:
    ritual = next((card for card in seat.in_play if card.type == "ritual"), None)
    return {
        "name": seat.hero.name,
        "life": seat.hero.hp,
        "magic": seat.energy,
        "hand": [card.name for card in seat.hand],
        "board": [
            {"name": unit.name, "attack": unit.attack or 0, "defence": unit.hp}
            for unit in seat.minions
        ],
        "ritual": None if ritual is None else {"name": ritual.name, "charges": ritual.charges},
        "graveyard": [card.name for card in seat.graveyard],
    }
