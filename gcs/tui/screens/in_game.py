"""A screen of a game in progress. It draws the controller's observation."""

from __future__ import annotations

from typing import ClassVar

from textual.binding import BindingType

from gcs.base.looks import Backdrop
from gcs.controller import Controller
from gcs.observation.values import ObservedRun
from gcs.text.glossary import Help
from gcs.tui import dialogs
from gcs.tui.details import badge_line
from gcs.tui.keys import bind
from gcs.tui.paint.gauges import RELICS_KEY
from gcs.tui.screens.base import GameScreen


class InGameScreen(GameScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("v", "map", "map"),
        bind(RELICS_KEY, "relics", "relics"),
    ]

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.seen = controller.observe()

    @property
    def run(self) -> ObservedRun:
        assert self.seen.run is not None
        return self.seen.run

    @property
    def backdrop(self) -> Backdrop:
        """The encounter's or the event's, or else the act's, the campaign's or the game's."""
        content, run, stage = self.controller.content, self.run, self.seen.stage
        campaign = content.campaigns.get(run.id)
        event = content.events.get(run.path[-1].key) if stage == "event" and run.path else None
        encounter = content.encounters.get(self.seen.battle.id)
        here = encounter if stage in ("battle", "reward") else event
        acts = campaign.definition.acts[run.act - 1 : run.act] if campaign else ()
        places = (here and here.definition, *acts, campaign and campaign.definition)
        named = (content.backdrops[one.backdrop] for one in places if one and one.backdrop)
        return next(named, super().backdrop)

    @property
    def word_help(self) -> Help:
        return Help(self.controller.content, self.seen.battle.energy_name)

    def action_relics(self) -> None:
        if self.run.relics:
            self.host.open(dialogs.Page("Relics", [*map(badge_line, self.run.relics)], RELICS_KEY))
        else:
            self.notice = "You have no relics."

    def action_map(self) -> None:
        if self.run.map:
            self.host.open(dialogs.MapDialog(self.run.map))
        else:
            self.notice = "There is no map here."
