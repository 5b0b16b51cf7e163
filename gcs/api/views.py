"""What one seat knows of a battle. Bots get this in place of the battle, so they cannot cheat."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

if TYPE_CHECKING:
    from gcs.api.battle import Battle
    from gcs.model.commands import Command
    from gcs.observation.values import Observation


class ReadOnlyView:
    """Passes on the listed attributes of a game, live, and no others."""

    __slots__ = ("_game",)

    SHOWN: ClassVar[frozenset[str]]
    _game: Any

    def __getattr__(self, name: str) -> Any:
        if name in self.SHOWN:
            return getattr(self._game, name)
        raise AttributeError(f"a view has no '{name}': it shows {', '.join(sorted(self.SHOWN))}")


class BattleView(ReadOnlyView):
    """Reads as a `Battle` does, but takes no commands. To try a line of play, take a `sample`."""

    __slots__ = ("legal_actions", "seat")

    SHOWN = frozenset(
        """allies can_play_card check choice content description discard_pile draw_pile enemies
        energy energy_per_turn exhaust_pile forecast gold hand in_play is_over is_player_turn items
        name phase phase_history player preview resources seat_to_act seats targets turn_number
        units winner zones""".split()  # noqa: SIM905
    )

    def __init__(self, battle: Battle, seat: int) -> None:
        self._game = battle
        self.seat = seat
        self.legal_actions: Callable[[], list[Command]] = battle.legal_actions

    def observe(self) -> Observation:
        battle: Battle = self._game
        return battle.observe(self.seat)

    def sample(self, seed: int) -> Battle:
        """A battle that this one could be, with everything hidden rerolled from `seed`."""
        battle: Battle = self._game
        return battle._sample(self.seat, seed)
