"""An event stop: pages of options, each of which runs its authored steps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gcs.model.campaign_specs import EventOption
from gcs.model.content import Content
from gcs.model.loadout import DeckCard
from gcs.model.specs import Condition
from gcs.model.state import State
from gcs.run.faces import CardFace, relic_badge
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.out_of_battle import hero_state
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules
from gcs.text.perspective import Perspective
from gcs.text.spans import plain
from gcs.text.writer import Writer


class EventStop(StopRules):
    def candidates(self, run: RunState, pool: Sequence[str]) -> Sequence[str]:
        """The events whose `if` holds; or all of them, if that leaves none."""
        state = hero_state(run.content, run.loadout)
        return [key for key in pool if _holds(run.content.events[key].condition, state)] or pool

    def enter(self, run: RunState, key: str) -> None:
        run.progress = run.progress._replace(page=key)

    def menu(self, run: RunState) -> Menu:
        progress = run.progress
        event = run.content.events[progress.page or progress.path[-1].key]
        art = tuple(event.definition.art.splitlines())
        if not progress.page:
            return Menu(event.name, progress.outcome, (LEAVE,), art)
        state = hero_state(run.content, run.loadout)
        items = (_item(uid, option, state) for uid, option in enumerate(event.options, 1))
        text = "\n\n".join(filter(None, (progress.outcome, event.definition.description)))
        return Menu(event.name, text, tuple(items), art)

    def take(self, run: RunState, item: MenuItem) -> Sequence[RunStep]:
        return [RunStep(_option(run, item.uid).code)]

    def finish(self, run: RunState) -> bool:
        option = chosen_option(run)
        run.progress = run.progress._replace(page=option.next, outcome=option.definition.outcome)
        return False


def chosen_option(run: RunState) -> EventOption:
    """The option whose steps are running."""
    return _option(run, run.progress.answers[0].picked[0])


def _option(run: RunState, uid: int) -> EventOption:
    return run.content.events[run.progress.page].options[uid - 1]


def _holds(condition: Condition | None, state: State) -> bool:
    return condition is None or bool(condition.holds(state, state.frame_for()))


def option_text(content: Content, option: EventOption) -> str:
    written, words = option.definition, Writer(content, Perspective("event"))
    return plain(words.sentences(written.do)) if written.text is None else written.text


def _item(uid: int, option: EventOption, state: State) -> MenuItem:
    content, written = state.content, option.definition
    words = Writer(content, Perspective("event"))
    item = MenuItem(uid, "option", option.id, option.name, option_text(content, option))
    if option.condition is not None and not _holds(option.condition, state):
        why_not = plain(f"Only if {words.condition(option.condition.expression)}.")
        item = replace(item, unavailable=why_not)
    # The text names a card or a relic, and the player needs to know what it does.
    for step in written.do:
        if len(step.named_relics) == 1:
            item = replace(item, relic=relic_badge(content, step.named_relics[0]))
        for id in step.named_cards:
            item = replace(item, card=CardFace.of(content, DeckCard(id)))
    return item
