"""Saves a run between commands, and restores it. The schema is part of the journal's format."""

from __future__ import annotations

from dataclasses import dataclass, fields
from typing import Final

from gcs.api.battle import Battle
from gcs.api.run import Run
from gcs.model.loadout import Boost, DeckCard, Loadout
from gcs.run.progress import RunProgress, Stage
from gcs.run.rewards import RewardRoll
from gcs.saving.battles import History, restore_battle, save_battle, saved_as
from gcs.saving.schema import SavedBattle

DERIVED: Final = {"content", "id", "seed", "_shuffle", "name", "_plan", "_subscriptions"}
"""The attributes of a `Run` that its constructor gives back."""


@dataclass(frozen=True)
class SavedLoadout:
    hero: str
    hp: int
    max_hp: int
    deck: tuple[DeckCard, ...] = ()
    relics: tuple[str, ...] = ()
    gold: int = 0
    boosts: tuple[Boost, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True)
class SavedRun:
    """Each field is the run's attribute of that name with `_` before it.

    A new one needs a default. If it holds a plain value, it needs no further code.
    """

    stage: Stage
    loadout: SavedLoadout
    battle: SavedBattle
    reward_roll: RewardRoll | None = None
    progress: RunProgress = RunProgress()  # noqa: RUF009


def save_run(run: Run) -> SavedRun:
    values = {field.name: getattr(run, f"_{field.name}") for field in fields(SavedRun)}
    values["loadout"] = saved_as(SavedLoadout, run._loadout)
    values["battle"] = save_battle(run.battle._state)
    return SavedRun(**values)


def restore_run(run: Run, saved: SavedRun, history: History) -> None:
    """Bring a new run, of the same content, id and seed, to where the saved one stood."""
    battle = Battle._of(restore_battle(run.content, saved.battle, history))
    battle._subscriptions = run._subscriptions
    for field in fields(saved):
        setattr(run, f"_{field.name}", getattr(saved, field.name))
    run._loadout, run._battle = Loadout(**vars(saved.loadout)), battle
