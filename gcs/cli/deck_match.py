"""Sets up `gcs sim --deck1 FILE --deck2 FILE`."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

from gcs.bots import BOTS
from gcs.cli.options import print_warnings
from gcs.duel.setup import DUEL, pair, with_duel
from gcs.lab.duels import compare_decks
from gcs.lab.games import Match
from gcs.lab.report import Report
from gcs.model.content import Content


class DeckMatch:
    def __init__(
        self,
        load: Callable[[list[Path]], Content],
        rules: str,
        files: tuple[Path | None, Path | None],
    ) -> None:
        """A deck that is left out is the rule set's default. Raises `ContentError`."""
        pairing = pair(load, rules, files)
        print_warnings(pairing.warnings)
        swapped = pairing._replace(decks=(pairing.decks[1], pairing.decks[0]))
        self._seatings = [with_duel(pairing), with_duel(swapped)]
        first, second = (str(file or "the default deck") for file in files)
        id = str(pairing.ruleset.id)
        self._header = {"name": id.title(), "rules": id, "deck1": first, "deck2": second}

    def play(
        self,
        bot: str,
        seeds: range,
        caps: tuple[int, int],
        pool: tuple[Executor | None, int],
        progress: Callable[[int], object] | None,
    ) -> Report:
        report = compare_decks(
            self._seatings, Match(DUEL, BOTS[bot], *caps), seeds, *pool, progress
        )
        return {**self._header, "bot": bot, **report}
