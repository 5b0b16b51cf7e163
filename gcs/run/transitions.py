"""Takes a run from stage to stage: into a stop, out of a battle, and on to the next floor."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from gcs.content.definitions.campaigns import StopKind
from gcs.engine.outcome import is_over, winner
from gcs.engine.seats import loadout_of
from gcs.events import ActStarted, DropsCollected, StageChanged, StopEntered
from gcs.model.content import Content
from gcs.model.loadout import starting_loadout
from gcs.model.rng import Rng
from gcs.run import steps
from gcs.run.maps import store_map
from gcs.run.out_of_battle import hero_state, log_event, run_steps
from gcs.run.plan import plan_of
from gcs.run.progress import RunProgress, Stage, Visit
from gcs.run.rewards import roll_rewards
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops import STOPS
from gcs.run.stops.battles import drop_steps, leave_battle
from gcs.run.stops.rules import StopRules


def new_run_state(
    content: Content, id: str, seed: int, hero: str | None, shuffle: bool
) -> RunState:
    """A first floor with one stop is entered at once, and without drawing the map."""
    id = content.id_for(id)
    plan = plan_of(content, id, hero)
    loadout = starting_loadout(plan.hero)
    run = RunState(content, id, seed, shuffle, plan, loadout, hero_state(content, loadout, seed))
    first, *others = run.act.floors[0].stops
    if others or STOPS[first].stage != "battle":
        # An opening battle would roll the hero's HP itself.
        run.loadout = loadout_of(run.battle, run.battle.seats[0])
    if others:
        store_map(run)
    else:
        enter_stop(run, 0, 0, first)
    return run


def current_stop(run: RunState) -> StopRules:
    return STOPS[run.progress.path[-1].kind]


def enter_stop(run: RunState, uid: int, row: int, kind: StopKind) -> None:
    """What a stop holds is drawn only now, so that the state reveals nothing of later stops."""
    stop, progress = STOPS[kind], run.progress
    pool = stop.candidates(run, run.act.floors[row].pools.get(kind, ()))
    key = _least_visited(run, pool) if pool else ""
    visit = Visit(progress.act, uid, kind, key)
    run.progress = progress._replace(path=(*progress.path, visit), pages=0)
    run.stage = stop.stage
    log_event(run, StopEntered(kind, run.floor))
    stop.enter(run, key)


def _least_visited(run: RunState, pool: Sequence[str]) -> str:
    """One of the pool's entries that the run has visited least often, at random."""
    met = Counter(visit.key for visit in run.progress.path)
    fewest = min(met[key] for key in pool)
    fresh = [key for key in pool if met[key] == fewest]
    return fresh[Rng(run.seed).below(f"stops/{run.floor + 1}", len(fresh))]


def after_battle_command(run: RunState) -> None:
    if run.stage == "battle" and is_over(run.battle):
        end_battle(run)
        log_stage(run, "battle")


def log_stage(run: RunState, before: Stage) -> None:
    """Call it as a command ends, with the stage that the command began in."""
    if run.public_stage != before:
        log_event(run, StageChanged(run.public_stage))


def end_battle(run: RunState) -> None:
    """Go on to the reward or the end."""
    leave_battle(run)
    if winner(run.battle) != 0:
        run.stage = "defeat"
    elif run.battle.is_duel:
        run.stage = "victory"
    else:
        run.stage, run.reward_roll = "reward", roll_rewards(run)
        if drops := drop_steps(run):
            run_steps(run, DropsCollected(), drops)
            after_steps(run)


def after_steps(run: RunState) -> None:
    """Go on from steps outside a battle, unless they wait for a choice."""
    if run.paused is not None:
        return
    leaves = run.stage != "map" and current_stop(run).finish(run)
    run.progress = run.progress._replace(answers=())
    if not run.loadout.hp:
        run.stage = "defeat"
    elif leaves:
        leave_stop(run)


def leave_stop(run: RunState) -> None:
    old = run.progress
    run.progress = RunProgress(old.act, old.map_stops, old.path, news=old.news, stats=old.stats)
    if run.floor == run.floors:
        run.stage = "victory"
    elif not run.campaign.has_map:
        enter_stop(run, run.floor, run.floor, "battle")
    else:
        run.stage = "map"
        if sum(visit.act == old.act for visit in old.path) == len(run.act.floors):
            _start_next_act(run)
        store_map(run)


def _start_next_act(run: RunState) -> None:
    run.progress = run.progress._replace(act=run.progress.act + 1, map_stops=())
    percent, missing = run.act.heal, run.loadout.max_hp - run.loadout.hp
    amount = missing * percent // 100
    healing = [RunStep(steps.HEAL, (amount, f"{percent}% of missing HP"))] if amount else []
    run_steps(run, ActStarted(run.progress.act, run.act.name), healing)
    after_steps(run)
