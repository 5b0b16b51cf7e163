"""The title screen's way into a duel."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from gcs.api.run import Run
from gcs.bots import BOTS
from gcs.duel.setup import DUEL, Deck, Pairing, with_duel
from gcs.model.specs import RulesetSpec
from gcs.tui.dialogs.entries import MenuEntry, cycling_entry
from gcs.tui.dialogs.menu import Picker
from gcs.tui.host import host_of

_PLAYERS: Final = (None, *BOTS)
_SECONDS: Final = (None, 30, 60, 120)


class DuelSetup(Picker):
    DEFAULT_CSS = "DuelSetup > #frame { width: 54; padding: 1; }"

    def __init__(self, seed: int) -> None:
        super().__init__("Duel", "d", self._entries)
        self._seed = seed
        self._launcher = host_of(self).launcher()
        self._places = {"r": 0, "1": 0, "2": _PLAYERS.index("greedy"), "w": 0, "3": 0, "4": 0}

    @property
    def _pairing(self) -> Pairing:
        content = self._launcher.content
        ids = list(content.library.rulesets)
        ruleset = content.rulesets[ids[self._places["r"] % len(ids)]]
        first, second = (self._deck(ruleset, key)[1] for key in "34")
        return Pairing(content, ruleset, (first, second))

    def _deck(self, ruleset: RulesetSpec, key: str) -> tuple[str, Deck]:
        decks: list[tuple[str, Deck]] = [*ruleset.decks.items()] or [("the usual", None)]
        return decks[self._places[key] % len(decks)]

    @property
    def _bots(self) -> list[str | None]:
        return [_PLAYERS[self._places[seat] % len(_PLAYERS)] for seat in "12"]

    @property
    def _seconds(self) -> int | None:
        return _SECONDS[self._places["w"] % len(_SECONDS)]

    def on_mount(self) -> None:
        self._cycle("r", 0)

    def _entries(self) -> Sequence[MenuEntry]:
        first, second = (f"the {bot} bot" if bot else "a person" for bot in self._bots)
        ruleset = self._pairing.ruleset
        choices = (
            ("r", "Rules", ruleset.id.title()),
            ("1", "First seat", first),
            ("2", "Second seat", second),
            ("3", "First seat's deck", self._deck(ruleset, "3")[0]),
            ("4", "Second seat's deck", self._deck(ruleset, "4")[0]),
            ("w", "Turn timer", f"{self._seconds} seconds" if self._seconds else "none"),
        )
        entries = (cycling_entry(*one, partial(self._cycle, one[0])) for one in choices)
        return [MenuEntry("n", "Begin", self._begin), *entries]

    def _cycle(self, key: str, by: int) -> None:
        self._places[key] += by
        self.set_note(self._pairing.ruleset.definition.description)

    def _begin(self) -> None:
        names = [
            f"{bot.title()} Bot {seat}" if bot else f"Player {seat}"
            for seat, bot in enumerate(self._bots, 1)
        ]
        run = partial(Run, with_duel(self._pairing, names, bots=self._bots), DUEL, self._seed)
        self._launcher.start(host_of(self), run, self._seconds)
