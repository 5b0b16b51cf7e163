"""Saves a run between commands, and restores it. The schema is part of the journal's format."""

from collections.abc import Iterable
from typing import Final

from gcs.base.phases import BattlePhase
from gcs.base.value_classes import value_class
from gcs.model.entities import Unit
from gcs.model.loadout import Boost, DeckCard, Loadout
from gcs.model.rng import Wide
from gcs.model.state import State
from gcs.run.out_of_battle import give_answer, hero_state, with_steps
from gcs.run.progress import RewardRoll, RunProgress, Stage
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.events import chosen_option
from gcs.saving.battles import History, filled, restore_battle, save_battle, saved_as
from gcs.saving.schema import SavedBattle

DERIVED: Final = {"content", "id", "seed", "shuffle", "plan"}
"""The attributes of a `RunState` that a new run of the same content, id and seed already has."""


@value_class
class SavedLoadout:
    hero: str
    hp: int
    max_hp: int
    deck: tuple[DeckCard, ...] = ()
    relics: tuple[str, ...] = ()
    gold: int = 0
    boosts: tuple[Boost, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    items: tuple[str, ...] = ()
    resources: tuple[tuple[str, int], ...] = ()


@value_class
class SavedRun:
    """Each field is the run's attribute of that name.

    A new one needs a default. If it holds a plain value, it needs no further code.
    """

    stage: Stage
    loadout: SavedLoadout
    battle: SavedBattle
    reward_roll: RewardRoll | None = None
    progress: RunProgress = RunProgress()
    paused: SavedBattle | None = None


@value_class
class RunSetup:
    """The arguments that make a new run, for a saved one to be laid over."""

    id: str
    seed: Wide
    hero: str
    shuffle: bool = True
    modifiers: tuple[str, ...] = ()
    level: int = 0


@value_class
class SavedGame:
    """A run with its set-up, or else a battle, as `save()` writes it."""

    history: tuple[tuple[BattlePhase, int, str], ...] = ()
    setup: RunSetup | None = None
    run: SavedRun | None = None
    battle: SavedBattle | None = None


def save_run(run: RunState, already_saved: int = 0) -> SavedRun:
    """Leaves out the first `already_saved` of the battle's archived units."""
    return saved_as(
        SavedRun,
        run,
        loadout=saved_as(SavedLoadout, run.loadout),
        battle=save_battle(run.battle, already_saved),
        paused=run.paused and save_battle(run.paused),
    )


def restore_run(
    run: RunState, saved: SavedRun, history: History, earlier: Iterable[Unit] = ()
) -> None:
    """Bring a new run, of the same content, id and seed, to where the saved one stood."""
    filled(
        run,
        saved,
        loadout=Loadout(**vars(saved.loadout)),
        battle=restore_battle(run.content, saved.battle, history, earlier),
        paused=saved.paused and restore_battle(run.content, saved.paused, ()),
    )
    if run.progress.answers and run.paused is None:
        run.paused = _replay_answers(run)
    if run.paused is not None and run.paused.choice is None:
        raise ValueError("its paused steps wait for no choice")


def _replay_answers(run: RunState) -> State:
    """The first release saved a paused event as its answers alone."""
    state = with_steps(hero_state(run.content, run.loadout), [RunStep(chosen_option(run).code)])
    for answer in run.progress.answers:
        give_answer(state, answer)
    return state
