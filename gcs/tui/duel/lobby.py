"""The title screen's way into a duel."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from gcs.api.run import Run
from gcs.bots import BOTS
from gcs.duel.setup import DUEL, Pairing, seated_bots, with_duel
from gcs.duel.table import Table
from gcs.journal import JournalError, Session
from gcs.tui.canvas import Canvas
from gcs.tui.paint import chrome
from gcs.tui.scenes.base import Host
from gcs.tui.scenes.menus import Item, Picker
from gcs.tui.text import plain, wrap

_PLAYERS: Final = (None, *BOTS)
_SECONDS: Final = (None, 30, 60, 120)


class DuelLobby(Picker):
    def __init__(self, host: Host, seed: int) -> None:
        super().__init__(host, "Duel", "d", (), "do it")
        self.seed = seed
        self.content = host.lobby.programme().content
        self.rulesets = [self.content.rulesets[id] for id in self.content.library.rulesets]
        self.places = {"r": 0, "1": 0, "2": _PLAYERS.index("greedy"), "w": 0}

    @property
    def pairing(self) -> Pairing:
        return Pairing(self.content, self.rulesets[self.places["r"] % len(self.rulesets)])

    @property
    def bots(self) -> list[str | None]:
        return [_PLAYERS[self.places[seat] % len(_PLAYERS)] for seat in "12"]

    @property
    def seconds(self) -> int | None:
        return _SECONDS[self.places["w"] % len(_SECONDS)]

    def items(self) -> Sequence[Item]:
        first, second = (f"the {bot} bot" if bot else "a person" for bot in self.bots)
        found = [Item("n", "Begin", self._begin)]
        for key, label, value in (
            ("r", "Rules", self.pairing.ruleset.id.title()),
            ("1", "First seat", first),
            ("2", "Second seat", second),
            ("w", "Turn timer", f"{self.seconds} seconds" if self.seconds else "none"),
        ):
            turn = partial(self._turn, key)
            found.append(Item(key, label, partial(turn, 1), value, turn))
        return found

    def _turn(self, key: str, by: int) -> None:
        self.places[key] += by

    def _begin(self) -> None:
        names = [
            f"{bot.title()} Bot {seat}" if bot else f"Player {seat}"
            for seat, bot in enumerate(self.bots, 1)
        ]
        run = Run(with_duel(self.pairing, names, bots=self.bots), DUEL, self.seed)
        try:
            session = Session.journalled(run)
        except JournalError as error:
            self.host.warn(str(error))
            return
        self.host.table = Table(session, seated_bots(run), self.seconds)
        self.host.play(session)

    def paint(self, canvas: Canvas) -> None:
        inside = chrome.dialog(canvas, 54, 12, self.title)
        top, rest = inside.shrink((1, 0, 0, 0)).split_horizontal(6)
        self.paint_items(canvas, top)
        about = plain(self.pairing.ruleset.definition.description, "ash italic")
        for y, line in enumerate(wrap(about, rest.width, 2), rest.y):
            canvas.centre(rest, y, line)
