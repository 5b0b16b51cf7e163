"""A screen of a game in progress. It draws the controller's observation."""

from __future__ import annotations

from typing import ClassVar

from textual.binding import BindingType

from gcs.controller import Controller
from gcs.observation.values import ObservedRun
from gcs.text.glossary import Help
from gcs.tui.dialogs.map import MapDialog
from gcs.tui.keys import bind
from gcs.tui.screens.base import GameScreen


class InGameScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [bind("v", "map", "map")]

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.seen = controller.observe()

    @property
    def run(self) -> ObservedRun:
        assert self.seen.run is not None
        return self.seen.run

    @property
    def word_help(self) -> Help:
        return Help(self.controller.content, self.seen.battle.energy_name)

    def action_map(self) -> None:
        if self.run.map:
            self.host.open(MapDialog(self.run.map))
        else:
            self.notice = "There is no map here."
