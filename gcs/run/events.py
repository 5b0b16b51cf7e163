"""An event. Its options run on the real engine, in a state with no enemies.

An option that pauses on a choice is kept as the answers so far, and run again from its start when
it is needed. Each answer carries the seed of what followed it, so it always runs the same way.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gcs.api.battle import Battle
from gcs.api.handles import CardFace, Option, relic_badge
from gcs.engine import choices, turns
from gcs.engine.seats import loadout_of
from gcs.model.campaign_specs import EventOption
from gcs.model.content import Content
from gcs.model.frames import Frame
from gcs.model.loadout import DeckCard, Loadout
from gcs.model.rng import Rng, derive
from gcs.model.specs import Condition
from gcs.model.state import State
from gcs.run.menu import LEAVE, Menu, MenuItem
from gcs.run.out_of_battle import camp
from gcs.run.progress import Answer, RunProgress
from gcs.text.writer import Voice, Writer, plain


def possible(content: Content, pool: Sequence[str], loadout: Loadout) -> Sequence[str]:
    """The events whose `if` holds; or all of them, if that leaves none."""
    state = camp(content, loadout)
    return [key for key in pool if _holds(content.events[key].condition, state)] or pool


def menu(content: Content, loadout: Loadout, progress: RunProgress) -> Menu:
    event = content.events[progress.page or progress.path[-1].key]
    art = tuple(event.definition.art.splitlines())
    if not progress.page:
        return Menu(event.name, progress.outcome, (LEAVE,), art)
    if progress.answers:
        choice = Battle._of(_perform(content, loadout, progress)).choice
        assert choice is not None
        picks = (_pick(content, option) for option in choice.options)
        return Menu(event.name, choice.prompt, tuple(picks), art, choice.least, choice.most)
    state = camp(content, loadout)
    items = (_item(uid, course, state) for uid, course in enumerate(event.options, 1))
    text = "\n\n".join(filter(None, (progress.outcome, event.definition.description)))
    return Menu(event.name, text, tuple(items), art)


def answer(
    content: Content, picked: tuple[int, ...], loadout: Loadout, progress: RunProgress, seed: int
) -> tuple[Loadout, RunProgress]:
    """Take an option, or answer its choice. The loadout changes once the option has run."""
    stream = f"event/{len(progress.path)}/{progress.pages}/{len(progress.answers)}"
    progress = progress._replace(answers=(*progress.answers, Answer(picked, derive(seed, stream))))
    state = _perform(content, loadout, progress)
    if state.choice is not None:
        return loadout, progress
    course, loadout = _course(content, progress), loadout_of(state, state.seats[0])
    return (
        loadout if state.seats[0].hero.alive else loadout._replace(hp=0),
        progress._replace(
            page=course.next,
            pages=progress.pages + 1,
            answers=(),
            outcome=course.definition.outcome,
        ),
    )


def _course(content: Content, progress: RunProgress) -> EventOption:
    return content.events[progress.page].options[progress.answers[0].picked[0] - 1]


def _perform(content: Content, loadout: Loadout, progress: RunProgress) -> State:
    state = camp(content, loadout)
    state.stack.append(Frame(_course(content, progress).code, state.seats[0].hero))
    for picked, seed in progress.answers:
        state.rng = Rng(seed)
        choices.answer(state, picked)
        turns.advance(state)
    return state


def _holds(condition: Condition | None, state: State) -> bool:
    return condition is None or bool(condition.holds(state, state.frame_for()))


def option_text(content: Content, course: EventOption) -> str:
    written, words = course.definition, Writer(content, Voice("event"))
    return plain(words.sentences(written.do)) if written.text is None else written.text


def _pick(content: Content, option: Option) -> MenuItem:
    if option.card is None:
        return MenuItem(option.uid, "pick", option.name, option.name, option.text)
    spec, mods = option.card._card.spec, option.card._card.mods
    card = CardFace.of(content, DeckCard(spec.id, mods), option.uid)
    return MenuItem(option.uid, "pick", card.id, card.name, card=card)


def _item(uid: int, course: EventOption, state: State) -> MenuItem:
    content, written = state.content, course.definition
    words = Writer(content, Voice("event"))
    item = MenuItem(uid, "option", course.id, course.name, option_text(content, course))
    if course.condition is not None and not _holds(course.condition, state):
        why_not = plain(f"Only if {words.condition(course.condition.expression)}.")
        item = replace(item, unavailable=why_not)
    # The text names a card or a relic, and the player needs to know what it does.
    for step in written.do:
        if len(step.named_relics) == 1:
            item = replace(item, relic=relic_badge(content, step.named_relics[0]))
        for id in step.named_cards:
            item = replace(item, card=CardFace.of(content, DeckCard(id)))
    return item
