"""Totals over many games. They are small, and the same however the games were split up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from typing import Final, NamedTuple

from gcs.lab.estimates import ONE, Moments
from gcs.lab.fights import ERROR, LOST, STALEMATE, TIED, WON, Fight
from gcs.lab.games import PlayedGame
from gcs.lab.watchers import Counts

SEEDS_LISTED: Final = 5
"""How many seeds are listed for the worst games, and for each kind of problem."""


class GameRank(NamedTuple):
    """Sorts the worst game first: an early defeat, and after those the costliest win."""

    won: bool
    reached: int
    hp_kept: int
    seed: int
    result: str
    battles: int
    turns: int


class Tally:
    def __init__(self) -> None:
        self.moments = Moments()
        self.turns: Counter[int] = Counter()
        self.hp_lost: Counter[int] = Counter()
        self.totals: Counter[str] = Counter()
        self.encounters: Counter[tuple[str, str]] = Counter()
        self.endings: Counter[tuple[int, str]] = Counter()
        """The games that were not won, by the number and encounter of their last battle."""
        self.counts: Counts = Counter()
        self.worst: list[GameRank] = []
        self.problems: dict[str, list[tuple[int, str]]] = {}

    def add(self, games: Sequence[PlayedGame]) -> dict[str, list[int]]:
        """Returns the columns of these games, for pairing them with others."""
        battles, turns, hp_lost = [], [], []
        by_encounter: dict[str, list[Fight]] = {}
        for game in games:
            game_turns = game_lost = 0
            for fight in game.fights:
                game_turns += fight.turns
                game_lost += fight.hp_lost
                by_encounter.setdefault(fight.encounter, []).append(fight)
                if fight.chains_cut:
                    self.add_problem("chains_cut", game.seed, fight.encounter, fight.chains_cut)
            battles.append(len(game.fights))
            turns.append(game_turns)
            hp_lost.append(game_lost)
            if game.result != WON:
                self._add_failure(game)
        for encounter, fights in by_encounter.items():
            self._add_fights(encounter, fights)
        self.totals["actions"] += sum([game.decisions for game in games])
        won = [game.result == WON for game in games]
        ranks = (
            (won, 0 if won else fought, -lost, game.seed, game.result, fought, length)
            for game, won, fought, length, lost in zip(
                games, won, battles, turns, hp_lost, strict=True
            )
            if game.result != ERROR
        )
        self.worst = sorted(
            self.worst + [GameRank(*one) for one in nsmallest(SEEDS_LISTED, ranks)]
        )[:SEEDS_LISTED]
        columns = {
            ONE: [1] * len(games),
            "won": list(map(int, won)),
            "lost": [int(game.result == LOST) for game in games],
            "battles": battles,
            "turns": turns,
            "hp_lost": hp_lost,
        }
        self.moments.add(columns)
        return columns

    def _add_fights(self, encounter: str, fights: list[Fight]) -> None:
        _, results, turns, hp_lost, actions, _ = zip(*fights, strict=True)
        self.turns.update(turns)
        self.hp_lost.update(hp_lost)
        self.totals["actions"] += sum(actions)
        self.encounters[encounter, "battles"] += len(fights)
        self.encounters[encounter, "won"] += results.count(WON)
        self.encounters[encounter, "turns"] += sum(turns)
        self.encounters[encounter, "hp_lost"] += sum(hp_lost)

    def _add_failure(self, game: PlayedGame) -> None:
        if game.result == ERROR:
            self.add_problem("errors", game.seed, game.error)
            return
        last = game.fights[-1].encounter if game.fights else ""
        self.endings[len(game.fights), last] += 1
        if game.result == TIED:
            self.totals["ties"] += 1
        elif game.result == STALEMATE:
            self.add_problem("stalemates", game.seed, last)

    def add_problem(self, kind: str, seed: int, what: str, times: int = 1) -> None:
        self.totals[kind] += times
        self._list_seeds(kind, [(seed, what)])

    def _list_seeds(self, kind: str, cases: list[tuple[int, str]]) -> None:
        self.problems[kind] = sorted({*self.problems.get(kind, ()), *cases})[:SEEDS_LISTED]

    def merge(self, other: Tally) -> None:
        self.moments.merge(other.moments)
        self.turns.update(other.turns)
        self.hp_lost.update(other.hp_lost)
        self.totals.update(other.totals)
        self.encounters.update(other.encounters)
        self.endings.update(other.endings)
        self.counts.update(other.counts)
        self.worst = sorted(self.worst + other.worst)[:SEEDS_LISTED]
        for kind, cases in other.problems.items():
            self._list_seeds(kind, cases)
