"""Plays the batches of runs that balance.py reports on."""

import sys
from collections import Counter
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import gcs
from gcs.api.run_view import RunView
from gcs.bots import BOTS
from gcs.bots.between_battles import best_run_command
from gcs.bots.greedy import GreedyBot
from gcs.lab.fights import WON
from gcs.lab.games import Match, PlayedGame, play
from gcs.lab.watchers import Counts, StatsWatcher
from gcs.model.commands import RunCommand, TakeReward

CAMPAIGN = "long_harvest"
KINDS = ("card", "energy", "discount")

load = cache(gcs.load)


class Player(NamedTuple):
    bot: str
    hero: str
    level: int = 0
    steer: str = ""
    banned: str = ""
    """A kind of reward that `greedy` may not take."""
    audit: bool = False


class Floor(NamedTuple):
    """Where a battle was fought."""

    act: int
    kind: str
    max_hp: int


class PlayedRun(NamedTuple):
    game: PlayedGame
    floors: list[Floor]
    counts: Counts
    mismatch: str


class Batch(NamedTuple):
    runs: list[PlayedRun]

    @property
    def wins(self) -> list[int]:
        return [int(one.game.result == WON) for one in self.runs]

    @property
    def counts(self) -> Counts:
        return sum((one.counts for one in self.runs), Counter())


class BotWithBan(GreedyBot):
    def __init__(self, banned: str, seed: int) -> None:
        super().__init__(seed)
        self._banned = banned

    def between_battles(self, view: RunView) -> RunCommand:
        # Asking `greedy` first keeps the two runs the same until they must differ.
        wish = super().between_battles(view)
        if not isinstance(wish, TakeReward) or wish.kind != self._banned:
            return wish
        rewards = (one for one in view.legal_actions() if isinstance(one, TakeReward))
        allowed = [one for one in rewards if one.kind != self._banned]
        return best_run_command(view, self.random, self._preferences, allowed)


class FloorWatcher(StatsWatcher):
    """It listens to events only for an audit, since listening is slow."""

    def __init__(self, audit: bool) -> None:
        super().__init__(Counter(), audit)
        self.floors: dict[gcs.Battle, Floor] = {}

    def begin(self, game: gcs.Run) -> None:
        self._game = game
        if self._audit:
            super().begin(game)

    def before(self, command: RunCommand) -> None:
        self._note_floor()
        super().before(command)

    def after(self) -> None:
        self._note_floor()
        super().after()

    def _note_floor(self) -> None:
        run = self._game
        if run.battle not in self.floors and run.battle.phase_history:
            self.floors[run.battle] = Floor(run.act, run.path[-1].kind, run.max_hp)


def play_one(layers: tuple[Path, ...], player: Player, seed: int) -> PlayedRun:
    bot = partial(BotWithBan, player.banned) if player.banned else BOTS[player.bot]
    match = Match(CAMPAIGN, bot, hero=player.hero, level=player.level, steer=player.steer)
    watcher = FloorWatcher(player.audit)
    game = play(load(*layers), match, seed, watcher)
    counts = {key: n for key, n in watcher.counts.items() if key[0] in ("reward", "forecast")}
    return PlayedRun(game, [*watcher.floors.values()], Counter(counts), watcher.mismatch)


@dataclass
class Runs:
    """Plays each player's batch when it is first asked for."""

    pool: Executor
    jobs: int
    layers: tuple[Path, ...]
    first_seed: int
    share: float
    batches: dict[Player, Batch] = field(default_factory=dict)

    def scaled(self, size: int) -> int:
        return max(round(size * self.share), 2)

    def of(self, player: Player, size: int, sizes_skipped: int = 0) -> Batch:
        if player not in self.batches:
            first = self.first_seed + sizes_skipped * self.scaled(size)
            seeds = range(first, first + self.scaled(size))
            batch = Batch([*self.pool.map(partial(play_one, self.layers, player), seeds)])
            print(f"{player}: won {sum(batch.wins)} of {len(seeds)}", file=sys.stderr)
            self.batches[player] = batch
        return self.batches[player]
