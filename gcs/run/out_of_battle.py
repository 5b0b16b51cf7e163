"""Runs steps between battles, on a battle state that has the hero and no enemies.

This is the only way in which the hero changes outside a battle.
"""

from __future__ import annotations

from collections.abc import Sequence

from gcs.engine import choices, turns
from gcs.engine.seats import loadout_of
from gcs.engine.setup import NO_ENCOUNTER, new_state
from gcs.events import RunEvent
from gcs.model.content import Content
from gcs.model.loadout import Loadout
from gcs.model.rng import Rng, derive
from gcs.model.run_context import NO_RUN, RunContext
from gcs.model.state import State
from gcs.run.news import news_of
from gcs.run.progress import Answer
from gcs.run.state import RunState
from gcs.run.steps import RunStep


def hero_of(run: RunState) -> State:
    """A state to read the hero's hooks and an option's conditions in, or to run steps on."""
    return hero_state(run.content, run.loadout, context=run.context)


def hero_state(
    content: Content, loadout: Loadout, seed: object = 0, context: RunContext = NO_RUN
) -> State:
    state = new_state(content, NO_ENCOUNTER, seed, loadout, False, context)
    if loadout.max_hp and not loadout.hp:
        # `new_state` takes 0 HP to mean not yet rolled, but this hero is dead.
        hero = state.seats[0].hero
        hero.hp, hero.max_hp, hero.alive = 0, loadout.max_hp, False
    return state


def log_event(run: RunState, event: RunEvent) -> int | None:
    """Log the event if anyone is listening, and return its id."""
    if (log := run.battle.log) is None:
        return None
    log.under(None)
    log.phase = log.append(event)
    return log.phase


def run_steps(
    run: RunState, cause: RunEvent, steps: Sequence[RunStep], picked: tuple[int, ...] = ()
) -> None:
    """Run until the steps are done, or `run.paused` waits for a choice."""
    if run.progress.answers:
        run.progress = run.progress._replace(answers=())
    if steps:
        run.paused = with_steps(hero_of(run), steps)
        continue_steps(run, cause, picked)
    else:
        log_event(run, cause)


def continue_steps(run: RunState, cause: RunEvent, picked: tuple[int, ...]) -> None:
    """Answer the paused steps. `run.loadout` changes only once they are all done."""
    state, progress = run.paused, run.progress
    assert state is not None
    # Each answer has its own seed, so a sample of a paused run does not share its later rolls.
    stream = f"{progress.then or run.stage}/{run.floor}/{progress.pages}/{len(progress.answers)}"
    answer = Answer(picked, derive(run.seed, stream))
    run.progress = progress._replace(answers=(*progress.answers, answer))
    state.log, cause_id = run.battle.log, log_event(run, cause)
    for frame in state.stack:
        frame.cause = cause_id
    give_answer(state, answer)
    state.log = None
    if state.choice is None:
        run.paused = None
        _keep_changes(run, state)


def with_steps(state: State, steps: Sequence[RunStep]) -> State:
    state.stack += [step.frame(state) for step in reversed(steps)]
    return state


def give_answer(state: State, answer: Answer) -> None:
    state.rng = Rng(answer.seed)
    choices.answer(state, answer.picked)
    turns.advance(state)


def _keep_changes(run: RunState, state: State) -> None:
    before, after, progress = run.loadout, loadout_of(state, state.seats[0]), run.progress
    run.loadout = after = after if state.seats[0].hero.alive else after._replace(hp=0)
    earned = progress.stats.gold_earned + max(after.gold - before.gold, 0)
    run.progress = progress._replace(
        pages=progress.pages + 1,
        fight=state.run.fight or progress.fight,
        news=(*progress.news, *news_of(run.content, before, after)),
        stats=progress.stats._replace(gold_earned=earned),
    )
