"""Takes a run from stage to stage: into a stop, out of a battle, and on to the next floor."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, Literal, TypeAlias

from gcs.content.definitions.campaigns import StopKind
from gcs.engine.outcome import is_over, winner
from gcs.engine.seats import loadout_of
from gcs.events import ActStarted, DropsCollected, RunEvent, StageChanged, StopEntered
from gcs.model.content import Content
from gcs.model.loadout import starting_loadout
from gcs.model.rng import Rng
from gcs.model.run_context import RunContext
from gcs.run import steps
from gcs.run.maps import least_met, store_map
from gcs.run.out_of_battle import hero_of, hero_state, log_event, run_steps
from gcs.run.plan import plan_of
from gcs.run.progress import RunProgress, Stage, Visit
from gcs.run.rewards import roll_rewards
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops import STOPS
from gcs.run.stops.battles import drop_steps, leave_battle
from gcs.run.stops.rules import StopRules

Sequel: TypeAlias = Literal["start", "open", "reward", "stay"]


def new_run_state(
    content: Content,
    id: str,
    seed: object,
    hero: str | None,
    shuffle: bool,
    modifiers: Iterable[str] = (),
    level: int = 0,
) -> RunState:
    id = content.id_for(id)
    plan = plan_of(content, id, hero, modifiers, level)
    loadout, context = starting_loadout(plan.hero), RunContext(0, 1, "", modifiers=plan.modifiers)
    before = hero_state(content, loadout, seed, context)
    run = RunState(content, id, seed, shuffle, plan, loadout, before)
    first, *others = run.act.floors[0].stops
    opening = [
        *steps.announcing(before.listened, "run_started"),
        *steps.announcing(before.listened, "act_started"),
    ]
    is_battle_first = not others and plan.campaign.stops[first].stage == "battle"
    if opening or "stop_entered" in before.listened or not is_battle_first:
        # An opening battle would roll the hero's HP itself.
        run.loadout = loadout_of(before, before.seats[0])
    run_then(run, ActStarted(1, run.act.name), opening, "start")
    return run


def _start(run: RunState) -> None:
    """A first floor with one stop is entered at once, and without drawing the map."""
    first, *others = run.act.floors[0].stops
    if others or first == "boss":
        store_map(run)
    if not others:
        enter_stop(run, 0, 0, first)


def current_stop(run: RunState) -> StopRules:
    is_fighting = run.progress.fight and run.stage != "event"
    return STOPS["battle" if is_fighting else run.stop.stage]


def enter_stop(run: RunState, uid: int, row: int, kind: StopKind) -> None:
    """What the map does not name is drawn only now, so that the state cannot reveal it."""
    progress, pool = run.progress, run.act.floors[row].pools.get(kind, ())
    run.stage = "map"
    # An event's `if` reads the floor that it would be on.
    run.progress = progress._replace(path=(*progress.path, Visit(progress.act, uid, kind, "")))
    key = progress.map_stops[uid].key if progress.map_stops else ""
    if not key and (keys := current_stop(run).candidates(run, pool)):
        met = (visit.key for visit in progress.path)
        key = least_met(keys, met, Rng(run.seed), f"stops/{run.floor}")
    visit = Visit(progress.act, uid, kind, key)
    run.progress = progress._replace(path=(*progress.path, visit), pages=0)
    is_heard = "stop_entered" in run.content.heard
    entered = steps.announcing(hero_of(run).listened if is_heard else (), "stop_entered", kind)
    run_then(run, StopEntered(kind, run.floor), entered, "open")


def _open_stop(run: RunState) -> None:
    run.stage, run.progress = run.stop.stage, run.progress._replace(pages=0)
    current_stop(run).enter(run, run.progress.path[-1].key)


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
        run.stage = "reward"
        if drops := drop_steps(run):
            run_then(run, DropsCollected(), drops, "reward")
        else:
            _offer_reward(run)


def _offer_reward(run: RunState) -> None:
    """After the drops, since a relic among them may change the deck or the offer."""
    if run.progress.fight and not run.battle.encounter.definition.rewards.enabled:
        _return_to_event(run)
    else:
        run.reward_roll = roll_rewards(run)


def _return_to_event(run: RunState) -> None:
    run.stage, run.progress = "event", run.progress._replace(fight="")


def _stay(run: RunState) -> None:
    """After an item, which may have changed the cards that a reward would make cheaper."""
    if run.reward_roll is not None:
        run.reward_roll = run.reward_roll._replace(discounts=roll_rewards(run).discounts)


_SEQUELS: Final[Mapping[str, Callable[[RunState], None]]] = {
    "start": _start,
    "open": _open_stop,
    "reward": _offer_reward,
    "stay": _stay,
}


def run_then(run: RunState, cause: RunEvent, to_run: Sequence[RunStep], sequel: Sequel) -> None:
    """Run steps that no option of a stop asked for, and go on once any choice in them is made."""
    if not to_run:
        log_event(run, cause)
        _SEQUELS[sequel](run)
        return
    run.progress = run.progress._replace(then=sequel)
    run_steps(run, cause, to_run)
    after_steps(run)


def after_steps(run: RunState) -> None:
    """Go on from steps outside a battle, unless they wait for a choice."""
    if run.paused is not None:
        return
    sequel = run.progress.then
    leaves = not sequel and run.stage != "map" and current_stop(run).finish(run)
    run.progress = run.progress._replace(answers=(), then="")
    if not run.loadout.hp:
        run.stage = "defeat"
    elif sequel:
        _SEQUELS[sequel](run)
    elif run.progress.fight and run.stage == "event":
        run.stage = "battle"
        current_stop(run).enter(run, run.progress.fight)
    elif leaves and run.progress.fight:
        _return_to_event(run)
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
        if len([visit for visit in old.path if visit.act == old.act]) == len(run.act.floors):
            _start_next_act(run)
        store_map(run)


def _start_next_act(run: RunState) -> None:
    run.progress = run.progress._replace(act=run.progress.act + 1, map_stops=())
    percent, missing = run.act.heal, run.loadout.max_hp - run.loadout.hp
    amount = missing * percent // 100
    healing = [RunStep(steps.HEAL, (amount, f"{percent}% of missing HP"))] if amount else []
    started = steps.announcing(run.content.heard, "act_started")
    run_steps(run, ActStarted(run.progress.act, run.act.name), healing + started)
    after_steps(run)
