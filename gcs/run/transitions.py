"""Takes a run from stage to stage: into a stop, out of a battle, and on to the next floor."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from gcs.api.battle import Battle
from gcs.base.phases import BATTLE_WON
from gcs.content.definitions.campaigns import DropDef, StopKind
from gcs.engine.relics import relic_pool
from gcs.engine.seats import loadout_of
from gcs.engine.setup import new_state
from gcs.model.campaign_specs import ActSpec
from gcs.model.commands import TakeReward
from gcs.model.entities import DAMAGE_DEALT, HP_LOST, PLAYED
from gcs.model.loadout import Loadout
from gcs.model.rng import Rng, derive
from gcs.model.state import State
from gcs.run import events, rests, rewards, shops
from gcs.run.maps import ActMap, generate_map
from gcs.run.menu import Menu, MenuItem
from gcs.run.out_of_battle import camp, changes
from gcs.run.progress import RunProgress, Stop, Visit

if TYPE_CHECKING:
    from gcs.api.run import Run

_ABOUT: Final[dict[StopKind, str]] = {
    "battle": "A fight.",
    "elite": "A harder fight.",
    "boss": "The fight that ends the act.",
    "event": "Something on the road, and a choice to make.",
    "rest": "Heal, or upgrade a card.",
    "shop": "Buy cards and relics, or remove a card.",
}


def set_out(run: Run) -> None:
    """A first floor with one stop is entered at once, and without drawing the map."""
    opening = _act(run).floors[0].stops
    if opening not in (("battle",), ("elite",), ("boss",)):
        state = camp(run.content, run._loadout, run.seed)
        run._loadout = loadout_of(state, state.seats[0])
        _seat(run, state)
    if len(opening) == 1:
        _enter(run, 0, 0, opening[0])
    else:
        pin_map(run)


def map_of(run: Run) -> ActMap:
    act, progress = _act(run), run._progress
    chart = progress.map_stops or generate_map(act, Rng(run.seed), f"map/{progress.act}")
    path = tuple(visit.stop for visit in progress.path if visit.act == progress.act)
    return ActMap(act.name, act.description, chart, path)


def pin_map(run: Run) -> None:
    """Keep the act's map, so that it no longer depends on the seed."""
    run._progress = run._progress._replace(map_stops=map_of(run).stops)


def menu_of(run: Run) -> Menu | None:
    content, loadout = run.content, run._loadout
    match run._stage:
        case "map":
            map = map_of(run)
            exits = (_signpost(run, map.stops[uid]) for uid in map.exits)
            return Menu(map.name, "" if map.path else map.description, tuple(exits))
        case "rest":
            return rests.menu(content, run._plan.campaign.definition.rest, loadout)
        case "shop":
            return shops.menu(content, loadout, run._progress)
        case "event":
            return events.menu(content, loadout, run._progress)
    return None


def choose(run: Run, picked: tuple[int, ...]) -> None:
    """Carry out an answer that the menu allows."""
    before, progress = run._loadout, run._progress
    if run._stage == "map":
        stop = progress.map_stops[picked[0]]
        _enter(run, stop.uid, stop.row, stop.kind)
    elif run._stage == "event" and progress.page:
        run._loadout, run._progress = events.answer(run.content, picked, before, progress, run.seed)
        if not run._loadout.hp:
            run._stage = "defeat"
    else:
        menu = menu_of(run)
        assert menu is not None
        item = menu.item(picked[0])
        if run._stage == "rest":
            run._loadout = rests.take(item, run._plan.campaign.definition.rest, before)
        if run._stage == "shop" and item.kind != "leave":
            run._loadout, run._progress = shops.buy(item, before, progress)
        else:
            _move_on(run)
    _tell(run, before)


def leave_battle(run: Run) -> None:
    state, stats = run._battle._state, run._progress.stats
    hero, won = state.seats[0].hero, state.phase is BATTLE_WON
    before, run._loadout = run._loadout, run._carried
    stats = stats._replace(
        battles_won=stats.battles_won + won,
        turns=stats.turns + state.turn,
        cards_played=stats.cards_played + hero.tally[PLAYED],
        damage_dealt=stats.damage_dealt + hero.tally[DAMAGE_DEALT],
        hp_lost=stats.hp_lost + hero.tally[HP_LOST],
        gold_earned=stats.gold_earned + max(run._loadout.gold - before.gold, 0),
    )
    run._progress = run._progress._replace(stats=stats)
    # A duel is played for its own sake, and has no reward.
    run._stage = "defeat" if not won else "victory" if state.is_duel else "reward"
    if run._stage != "reward":
        return
    rng, pool = Rng(run.seed), run._plan.pool or state.encounter.reward_pool
    run._reward_roll = rewards.roll_rewards(
        run.content, state.encounter, pool, run._loadout, rng, run.floor
    )
    campaign, before = run._plan.campaign, run._loadout
    if campaign.has_map and run.floor < run.floors:
        drop: DropDef = getattr(campaign.definition.drops, run.path[-1].kind)
        stream = f"drops/{run.floor}"
        relics = relic_pool(run.content, campaign.definition.relics, before.relics)
        run._loadout = before._replace(
            gold=before.gold + rng.between(stream, *drop.gold),
            relics=(*before.relics, *rewards.draw_different(rng, stream, relics, drop.relics)),
        )
        _tell(run, before)


def take_reward(run: Run, command: TakeReward) -> None:
    assert run._reward_roll is not None
    run._loadout = before = rewards.take(command, run._encounter, run._loadout, run._reward_roll)
    run._reward_roll = None
    _move_on(run)
    _tell(run, before)


def _act(run: Run) -> ActSpec:
    return run._plan.campaign.acts[run._progress.act - 1]


def _tell(run: Run, before: Loadout) -> None:
    after, stats = run._loadout, run._progress.stats
    run._progress = run._progress._replace(
        news=() if after == before else changes(run.content, before, after),
        stats=stats._replace(gold_earned=stats.gold_earned + max(after.gold - before.gold, 0)),
    )


def _move_on(run: Run) -> None:
    old = run._progress
    run._progress = RunProgress(old.act, old.map_stops, old.path, stats=old.stats)
    if run.floor == run.floors:
        run._stage = "victory"
    elif not run._plan.campaign.has_map:
        _enter(run, run.floor, run.floor, "battle")
    else:
        if sum(visit.act == old.act for visit in old.path) == len(_act(run).floors):
            run._progress = run._progress._replace(act=old.act + 1, map_stops=())
            hp, max_hp = run._loadout.hp, run._loadout.max_hp
            run._loadout = run._loadout._replace(hp=hp + (max_hp - hp) * _act(run).heal // 100)
        run._stage = "map"
        pin_map(run)


def _signpost(run: Run, stop: Stop) -> MenuItem:
    """A fight that can be only one encounter is named."""
    pool = _act(run).floors[stop.row].pools.get(stop.kind, ())
    is_known = len(pool) == 1 and stop.kind != "event"
    name = run.content.encounters[pool[0]].name if is_known else stop.kind.title()
    campaign, text = run._plan.campaign.definition, _ABOUT[stop.kind]
    if drop := getattr(campaign.drops, stop.kind, None):
        relics = "a relic" if drop.relics == 1 else f"{drop.relics} relics"
        prizes = ["gold"] * bool(drop.gold[1]) + [relics] * bool(drop.relics)
        if prizes and run.floor + 1 < run.floors:
            text += f" It drops {' and '.join(prizes)}."
    return MenuItem(stop.uid, stop.kind, stop.kind, name, text)


def _enter(run: Run, uid: int, row: int, kind: StopKind) -> None:
    """What a stop holds is drawn only now, so that no state gives away what lies ahead."""
    content, progress = run.content, run._progress
    pool: Sequence[str] = _act(run).floors[row].pools.get(kind, ())
    if kind == "event":
        pool = events.possible(content, pool, run._loadout)
    key = _freshest(run, pool) if pool else ""
    run._progress = progress = progress._replace(
        path=(*progress.path, Visit(progress.act, uid, kind, key))
    )
    if kind == "rest":
        run._stage = kind
    elif kind == "event":
        run._stage, run._progress = kind, progress._replace(page=key)
    elif kind == "shop":
        campaign = run._plan.campaign
        cards = run._plan.pool or run._encounter.reward_pool
        wares = shops.stock(
            content, campaign.definition, cards, run._loadout, progress, Rng(run.seed)
        )
        run._stage, run._progress = kind, progress._replace(stock=wares)
    else:
        if run.floor > 1:
            run._battle._tear_down()
        # An encounter played alone is the same battle as `Battle` gives for that seed.
        seed = derive(run.seed, f"battle/{run.floor}") if run.id in content.campaigns else run.seed
        _seat(run, new_state(content, content.encounters[key], seed, run._loadout, run._shuffle))
        run._stage = "battle"


def _freshest(run: Run, pool: Sequence[str]) -> str:
    """Nothing is met again while its pool holds something that has been met less often."""
    met = Counter(visit.key for visit in run.path)
    fewest = min(met[key] for key in pool)
    fresh = [key for key in pool if met[key] == fewest]
    return fresh[Rng(run.seed).below(f"stops/{run.floor + 1}", len(fresh))]


def _seat(run: Run, state: State) -> None:
    run._battle = Battle._of(state)
    run._battle._subscriptions = run._subscriptions
