"""What the battle's and the run's environments share: spaces, masks, choices and rendering."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from os import PathLike
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from gcs.api.arguments import require
from gcs.api.battle import Battle
from gcs.api.internals import state_of
from gcs.api.run import Run
from gcs.gym.action_slots import NEXT_PAGE, ActionSlots, mask_of, playable_uids
from gcs.loading import load
from gcs.model.commands import Choose, RunCommand
from gcs.model.content import Content
from gcs.model.forecasts import Forecast
from gcs.model.state import State
from gcs.observation.vector import OptionFacts, VectorWriter
from gcs.observation.vector_layout import Layout

Vector: TypeAlias = NDArray[np.float32]
ContentSource: TypeAlias = Content | str | PathLike[str] | Sequence[str | PathLike[str]] | None

_BOUND: Final = 1e15
_NO_CHOICE: Final = (0, 0, 0)
_FLOAT, _INT8, _BOOL = np.dtype(np.float32), np.dtype(np.int8), np.dtype(np.bool_)


class Pick(NamedTuple):
    """The move that takes one option of a choice or a menu."""

    uid: int


class OptionList(NamedTuple):
    """The options in sight, each with its move if it can be taken, and how many must be."""

    options: Sequence[tuple[OptionFacts, Pick | RunCommand | None]]
    least: int = 1
    most: int = 1


_bundled: Final = cache(load)


def content_from(source: ContentSource) -> Content:
    if isinstance(source, Content):
        return source
    if source is None:
        return _bundled()
    paths = [source] if isinstance(source, str | PathLike) else source
    wanted = "what gcs.load returns, or a path, or a list of paths"
    require("The content", wanted, source, isinstance(paths, list | tuple))
    return load(*paths)


class GameEnv(Env[Vector, int]):
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self, content: Content, intents: bool, is_run: bool, render_mode: str | None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi' or 'human', not {render_mode!r}")
        self.render_mode, self._content, self._has_intents = render_mode, content, bool(intents)
        self._layout = Layout(content, self._has_intents, is_run)
        self._writer, self._slots = VectorWriter(self._layout), ActionSlots(self._layout)
        self.observation_names = tuple(self._layout.names)
        self.action_names = tuple(self._slots.names)
        shape = (len(self.observation_names),)
        self.observation_space = spaces.Box(-_BOUND, _BOUND, shape, np.float32)
        self.action_space = spaces.Discrete(len(self.action_names))  # type: ignore[assignment]
        # At once, so that a wrong id is refused where it was given.
        self.game = self._new_game(0)
        self._moves: dict[int, object] | None = None
        self._picked: tuple[int, ...] = ()
        self._most = self._page = 0
        self._has_ended = False

    def _new_game(self, seed: int) -> Run | Battle:
        raise NotImplementedError

    def _go_on(self) -> float | None:
        """Play all that is not the agent's to decide. Returns the reward, if the game has ended."""
        raise NotImplementedError

    def _observe(self) -> Vector:
        raise NotImplementedError

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        super().reset(seed=seed)
        seed = int(self.np_random.integers(1 << 48)) if seed is None else seed
        self.game = self._new_game(seed)
        self.game.start()
        self._go_on()
        self._picked, self._page, self._has_ended = (), 0, False
        vector = self._observe()
        return vector, self._info(True) | {"seed": seed}

    def step(self, action: int) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        """An action outside the mask changes nothing."""
        move: Any = self._legal_moves().get(int(action))
        if move is NEXT_PAGE:
            self._page += 1
        elif type(move) is Pick and len(self._picked) + 1 < self._most:
            self._picked, self._page = (*self._picked, move.uid), 0
        elif move is not None:
            self.game.apply(self._command(move))
            self._picked, self._page = (), 0
        result = self._go_on()
        reward = 0.0 if result is None or self._has_ended else result
        self._has_ended = result is not None
        vector = self._observe()
        return vector, reward, self._has_ended, False, self._info(move is not None)

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each action that is legal now."""
        return np.frombuffer(mask_of(self._legal_moves(), len(self.action_names)), _BOOL)

    def command_of(self, action: int) -> RunCommand | None:
        """What it would send to `game`. `None` if it is illegal, or only a part of an answer."""
        move = self._legal_moves().get(int(action))
        is_part = type(move) is Pick and len(self._picked) + 1 < self._most
        return None if move is None or move is NEXT_PAGE or is_part else self._command(move)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        from gcs.plain.run_style import RunStyle

        seen = self.game.observe()
        lines = [line.plain for line in RunStyle(self._content).situation(seen, None)]
        if seen.run is None and seen.is_over:
            lines.append(seen.stage.capitalize())
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n")
        return None

    def _command(self, move: Any) -> Any:
        return Choose((*self._picked, move.uid)) if type(move) is Pick else move

    def _legal_moves(self) -> dict[int, object]:
        if self._moves is None:
            raise ResetNeeded("call reset() first")
        return self._moves

    def _info(self, was_legal: bool) -> dict[str, Any]:
        if self.render_mode == "human":
            self.render()
        mask = np.frombuffer(mask_of(self._legal_moves(), len(self.action_names)), _INT8)
        return {"action_mask": mask, "illegal": not was_legal}

    def _observe_battle(self, battle: Battle) -> Vector:
        state = state_of(battle)
        if (choice := state.choice) is None:
            forecast = battle.forecast() if self._has_intents else None
            return self._vector(state, forecast, battle.legal_actions(), None)
        options = [
            (OptionFacts("pick", card=None if choice.labels else state.cards[uid]), Pick(uid))
            for uid in choice.options
        ]
        return self._vector(state, None, [], OptionList(options, choice.least, choice.most))

    def _vector(
        self,
        state: State,
        forecast: Forecast | None,
        commands: Sequence[RunCommand],
        offered: OptionList | None,
    ) -> Vector:
        """It also sets the legal moves, which name cards and units by their slots in the vector."""
        picked, writer = self._picked, self._writer
        asked = _NO_CHOICE if offered is None else (offered.least, offered.most, len(picked))
        data = writer.write(state, forecast, playable_uids(commands), (*asked, self._page))
        moves: list[object] = []
        if offered is not None:
            self._most, facts = offered.most, []
            for option, move in offered.options:
                is_picked = type(move) is Pick and move.uid in picked
                facts.append(option._replace(is_picked=is_picked))
                moves.append(None if is_picked else move)
            writer.write_options(facts)
            if len(picked) >= offered.least:
                commands = [*commands, Choose(picked)]
        self._moves = self._slots.moves(commands, moves, writer.places, self._page)
        return np.frombuffer(data, _FLOAT)
