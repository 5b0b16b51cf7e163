"""The base class of the kinds of stop."""

from __future__ import annotations

from collections.abc import Sequence

from gcs.model.campaign_specs import StopSpec
from gcs.run.menu import Menu, MenuItem
from gcs.run.state import RunState
from gcs.run.steps import RunStep


class StopRules:
    def on_map(self, run: RunState, stop: StopSpec, pool: Sequence[str]) -> tuple[str, str]:
        """Its name and text, as the map shows them before it is entered."""
        return stop.name, stop.text

    def candidates(self, run: RunState, pool: Sequence[str]) -> Sequence[str]:
        """The encounters or events of its pool that could be met now."""
        return pool

    def enter(self, run: RunState, key: str) -> None:
        """Set it up. `key` is what was drawn from its pool, if it has one."""

    def menu(self, run: RunState) -> Menu | None:
        return None

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        """Note that an item of the menu was taken, and return what it does to the hero."""
        return ()

    def finish(self, run: RunState) -> bool:
        """Called when steps at this stop are done. Returns whether the hero now leaves it."""
        return False
