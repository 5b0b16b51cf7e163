"""An event stop: pages of options, each of which runs its authored steps."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from gcs.model.campaign_specs import OptionSpec, StopSpec
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.options import holds, option_item, option_steps, with_price_in_text
from gcs.run.out_of_battle import hero_of
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules


class EventStop(StopRules):
    def on_map(self, run: RunState, stop: StopSpec, pool: Sequence[str]) -> tuple[str, str]:
        return stop.name, stop.text or run.campaign.stops["event"].text

    def candidates(self, run: RunState, pool: Sequence[str]) -> Sequence[str]:
        """The events whose `if` holds, or just the urgent among those; or else all of them."""
        state, events = hero_of(run), run.content.events
        possible = [key for key in pool if holds(events[key].condition, state)]
        return [key for key in possible if events[key].definition.urgent] or possible or pool

    def enter(self, run: RunState, key: str) -> None:
        run.progress = run.progress._replace(page=key)

    def menu(self, run: RunState) -> Menu:
        progress = run.progress
        event = run.content.events[progress.page or progress.path[-1].key]
        written = event.definition
        art, picture = tuple(written.art.splitlines()), run.content.picture(written.picture)
        page = partial(Menu, event.name, art=art, meta=written.meta, picture=picture)
        if not progress.page:
            return page(progress.outcome, (LEAVE,))
        state = hero_of(run)
        numbered = list(enumerate(event.options, 1))
        items = [option_item(state, *one) for one in numbered]
        # A hook must not trap the player, so it has no say where it would bar every way out.
        ways_out = [item for item, (_, one) in zip(items, numbered, strict=True) if not one.next]
        if all(item.unavailable for item in ways_out or items):
            items = [option_item(state, *one, may_bar=False) for one in numbered]
        text = "\n\n".join(filter(None, (progress.outcome, event.definition.description)))
        return page(text, tuple(map(with_price_in_text, items)))

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        return option_steps(_option(run, item.uid), item.price)

    def finish(self, run: RunState) -> bool:
        option = chosen_option(run)
        run.progress = run.progress._replace(page=option.next, outcome=option.outcome)
        return False


def chosen_option(run: RunState) -> OptionSpec:
    """The option whose steps are running."""
    return _option(run, run.progress.answers[0].picked[0])


def _option(run: RunState, uid: int) -> OptionSpec:
    return run.content.events[run.progress.page].options[uid - 1]
