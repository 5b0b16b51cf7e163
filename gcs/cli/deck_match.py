"""Sets up `gcs sim --deck1 FILE --deck2 FILE`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path

from gcs.cli.options import print_warnings
from gcs.duel.setup import pair, with_duel
from gcs.lab.duels import compare_decks, halves
from gcs.lab.games import Match
from gcs.lab.report import Report
from gcs.lab.sweep import Sweep, with_value
from gcs.model.content import Content


class DeckMatch:
    def __init__(
        self,
        loaders: Sequence[Callable[[list[Path]], Content]],
        rules: str,
        files: tuple[Path | None, Path | None],
        sweep: Sweep | None,
    ) -> None:
        """There is a loader for each version to compare. Raises `ContentError`.

        A deck that is left out is the rule set's default.
        """
        pairings = [pair(load, rules, files) for load in loaders]
        print_warnings(pairings[0].warnings)
        swapped = [one._replace(decks=(one.decks[1], one.decks[0])) for one in pairings]
        self._seatings = [[*map(with_duel, seating)] for seating in (pairings, swapped)]
        if sweep is not None:
            self._seatings = [
                [with_value(content, sweep.path, value) for value in sweep.values]
                for (content,) in self._seatings
            ]
        first, second = (str(file or "the default deck") for file in files)
        id, self._sweep = str(pairings[0].ruleset.id), sweep
        self._header = {"name": id.title(), "rules": id, "deck1": first, "deck2": second}

    def play(
        self,
        match: Match,
        bot: str,
        seeds: range,
        pool: tuple[Executor | None, int],
        progress: Callable[[int], object] | None,
    ) -> Report:
        report = compare_decks(self._seatings, match, seeds, self._sweep, *pool, progress)
        return {**self._header, "bot": bot, **report}

    def content_for(self, seeds: range, seed: int) -> Content:
        """The duel as it was seated for one of these seeds."""
        return self._seatings[seed in halves(seeds)[1]][0]
