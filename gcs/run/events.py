"""An event. Its options run on the real engine, in a state with no enemies.

An option that pauses on a choice is kept as the answers so far, and run again from its start when
it is needed. Each answer carries the seed of what followed it, so it always runs the same way.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from gcs.battle import choices, turns
from gcs.battle.battle import Battle
from gcs.battle.campaign_specs import Course
from gcs.battle.content import Content
from gcs.battle.dice import Dice, derive
from gcs.battle.frames import Frame
from gcs.battle.handles import CardFace, Option, relic_badge
from gcs.battle.loadout import DeckCard, Loadout
from gcs.battle.seats import loadout_of
from gcs.battle.specs import Condition
from gcs.battle.state import State
from gcs.battle.steps.cards import AddCard
from gcs.battle.steps.changes import Transform
from gcs.battle.steps.relics import GainRelic
from gcs.battle.text.writer import Voice, Writer, plain
from gcs.run.camp import camp
from gcs.run.journey import Answer, Journey
from gcs.run.menu import LEAVE, Item, Menu


def possible(content: Content, pool: Sequence[str], loadout: Loadout) -> Sequence[str]:
    """The events whose `if` holds; or all of them, if that leaves none."""
    state = camp(content, loadout)
    return [key for key in pool if _holds(content.events[key].condition, state)] or pool


def menu(content: Content, loadout: Loadout, journey: Journey) -> Menu:
    event = content.events[journey.page or journey.path[-1].key]
    art = tuple(event.definition.art.splitlines())
    if not journey.page:
        return Menu(event.name, journey.outcome, (LEAVE,), art)
    if journey.answers:
        choice = Battle._of(_perform(content, loadout, journey)).choice
        assert choice is not None
        picks = (_pick(content, option) for option in choice.options)
        return Menu(event.name, choice.prompt, tuple(picks), art, choice.least, choice.most)
    state = camp(content, loadout)
    items = (_item(uid, course, state) for uid, course in enumerate(event.options, 1))
    text = "\n\n".join(filter(None, (journey.outcome, event.definition.description)))
    return Menu(event.name, text, tuple(items), art)


def answer(
    content: Content, picked: tuple[int, ...], loadout: Loadout, journey: Journey, seed: int
) -> tuple[Loadout, Journey]:
    """Take an option, or answer its choice. The loadout changes once the option has run."""
    stream = f"event/{len(journey.path)}/{journey.pages}/{len(journey.answers)}"
    journey = journey._replace(answers=(*journey.answers, Answer(picked, derive(seed, stream))))
    state = _perform(content, loadout, journey)
    if state.choice is not None:
        return loadout, journey
    course, loadout = _course(content, journey), loadout_of(state, state.seats[0])
    return (
        loadout if state.seats[0].hero.alive else loadout._replace(hp=0),
        journey._replace(
            page=course.next, pages=journey.pages + 1, answers=(), outcome=course.definition.outcome
        ),
    )


def _course(content: Content, journey: Journey) -> Course:
    return content.events[journey.page].options[journey.answers[0].picked[0] - 1]


def _perform(content: Content, loadout: Loadout, journey: Journey) -> State:
    state = camp(content, loadout)
    state.stack.append(Frame(_course(content, journey).code, state.seats[0].hero))
    for picked, seed in journey.answers:
        state.dice = Dice(seed)
        choices.answer(state, picked)
        turns.advance(state)
    return state


def _holds(condition: Condition | None, state: State) -> bool:
    return condition is None or bool(condition.holds(state, state.viewpoint()))


def course_text(content: Content, course: Course) -> str:
    written, words = course.definition, Writer(content, Voice("event"))
    return plain(words.sentences(written.do)) if written.text is None else written.text


def _pick(content: Content, option: Option) -> Item:
    if option.card is None:
        return Item(option.uid, "pick", option.name, option.name, option.text)
    spec, mods = option.card._card.spec, option.card._card.mods
    card = CardFace.of(content, DeckCard(spec.id, mods), option.uid)
    return Item(option.uid, "pick", card.id, card.name, card=card)


def _item(uid: int, course: Course, state: State) -> Item:
    content, written = state.content, course.definition
    words = Writer(content, Voice("event"))
    item = Item(uid, "option", course.id, course.name, course_text(content, course))
    if course.condition is not None and not _holds(course.condition, state):
        why_not = plain(f"Only if {words.condition(course.condition.expression)}.")
        item = replace(item, unavailable=why_not)
    # The text names a card or a relic, and the player needs to know what it does.
    for step in written.do:
        if isinstance(step, GainRelic) and len(step.relics) == 1 and step.relics != ("random",):
            item = replace(item, relic=relic_badge(content, step.relics[0]))
        elif isinstance(step, AddCard | Transform):
            id = step.card if isinstance(step, AddCard) else step.into
            item = replace(item, card=CardFace.of(content, DeckCard(str(id))))
    return item
