"""Takes a run from stage to stage: into a stop, out of a battle, and on to the next floor."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from gcs.battle.battle import Battle
from gcs.battle.campaign_specs import ActSpec
from gcs.battle.dice import Dice, derive
from gcs.battle.loadout import Loadout
from gcs.battle.pieces import DAMAGE_DEALT, HP_LOST, PLAYED
from gcs.battle.relics import relic_pool
from gcs.battle.seats import loadout_of
from gcs.battle.setup import new_state
from gcs.battle.state import State
from gcs.content.definitions.campaigns import DropDef, StopKind
from gcs.phases import BATTLE_WON
from gcs.run import events, rests, rewards, shops
from gcs.run.camp import camp, changes
from gcs.run.journey import Journey, Stop, Visit
from gcs.run.maps import Map, draw_chart
from gcs.run.menu import Item, Menu
from gcs.run.rewards import TakeReward

if TYPE_CHECKING:
    from gcs.run.run import Run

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


def map_of(run: Run) -> Map:
    act, journey = _act(run), run._journey
    chart = journey.chart or draw_chart(act, Dice(run.seed), f"map/{journey.act}")
    path = tuple(visit.stop for visit in journey.path if visit.act == journey.act)
    return Map(act.name, act.description, chart, path)


def pin_map(run: Run) -> None:
    """Keep the act's map, so that it no longer depends on the seed."""
    run._journey = run._journey._replace(chart=map_of(run).stops)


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
            return shops.menu(content, loadout, run._journey)
        case "event":
            return events.menu(content, loadout, run._journey)
    return None


def choose(run: Run, picked: tuple[int, ...]) -> None:
    """Carry out an answer that the menu allows."""
    before, journey = run._loadout, run._journey
    if run._stage == "map":
        stop = journey.chart[picked[0]]
        _enter(run, stop.uid, stop.row, stop.kind)
    elif run._stage == "event" and journey.page:
        run._loadout, run._journey = events.answer(run.content, picked, before, journey, run.seed)
        if not run._loadout.hp:
            run._stage = "defeat"
    else:
        menu = menu_of(run)
        assert menu is not None
        item = menu.item(picked[0])
        if run._stage == "rest":
            run._loadout = rests.take(item, run._plan.campaign.definition.rest, before)
        if run._stage == "shop" and item.kind != "leave":
            run._loadout, run._journey = shops.buy(item, before, journey)
        else:
            _move_on(run)
    _tell(run, before)


def leave_battle(run: Run) -> None:
    state, stats = run._battle._state, run._journey.stats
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
    run._journey = run._journey._replace(stats=stats)
    # A duel is played for its own sake, and has no reward.
    run._stage = "defeat" if not won else "victory" if state.is_duel else "reward"
    if run._stage != "reward":
        return
    dice, pool = Dice(run.seed), run._plan.pool or state.encounter.reward_pool
    run._spoils = rewards.draw_spoils(
        run.content, state.encounter, pool, run._loadout, dice, run.floor
    )
    campaign, before = run._plan.campaign, run._loadout
    if campaign.has_map and run.floor < run.floors:
        drop: DropDef = getattr(campaign.definition.drops, run.path[-1].kind)
        stream = f"drops/{run.floor}"
        relics = relic_pool(run.content, campaign.definition.relics, before.relics)
        run._loadout = before._replace(
            gold=before.gold + dice.between(stream, *drop.gold),
            relics=(*before.relics, *rewards.draw_different(dice, stream, relics, drop.relics)),
        )
        _tell(run, before)


def take_reward(run: Run, command: TakeReward) -> None:
    assert run._spoils is not None
    run._loadout = before = rewards.take(command, run._encounter, run._loadout, run._spoils)
    run._spoils = None
    _move_on(run)
    _tell(run, before)


def _act(run: Run) -> ActSpec:
    return run._plan.campaign.acts[run._journey.act - 1]


def _tell(run: Run, before: Loadout) -> None:
    after, stats = run._loadout, run._journey.stats
    run._journey = run._journey._replace(
        news=() if after == before else changes(run.content, before, after),
        stats=stats._replace(gold_earned=stats.gold_earned + max(after.gold - before.gold, 0)),
    )


def _move_on(run: Run) -> None:
    old = run._journey
    run._journey = Journey(old.act, old.chart, old.path, stats=old.stats)
    if run.floor == run.floors:
        run._stage = "victory"
    elif not run._plan.campaign.has_map:
        _enter(run, run.floor, run.floor, "battle")
    else:
        if sum(visit.act == old.act for visit in old.path) == len(_act(run).floors):
            run._journey = run._journey._replace(act=old.act + 1, chart=())
            hp, max_hp = run._loadout.hp, run._loadout.max_hp
            run._loadout = run._loadout._replace(hp=hp + (max_hp - hp) * _act(run).heal // 100)
        run._stage = "map"
        pin_map(run)


def _signpost(run: Run, stop: Stop) -> Item:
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
    return Item(stop.uid, stop.kind, stop.kind, name, text)


def _enter(run: Run, uid: int, row: int, kind: StopKind) -> None:
    """What a stop holds is drawn only now, so that no state gives away what lies ahead."""
    content, journey = run.content, run._journey
    pool: Sequence[str] = _act(run).floors[row].pools.get(kind, ())
    if kind == "event":
        pool = events.possible(content, pool, run._loadout)
    key = _freshest(run, pool) if pool else ""
    run._journey = journey = journey._replace(
        path=(*journey.path, Visit(journey.act, uid, kind, key))
    )
    if kind == "rest":
        run._stage = kind
    elif kind == "event":
        run._stage, run._journey = kind, journey._replace(page=key)
    elif kind == "shop":
        campaign = run._plan.campaign
        cards = run._plan.pool or run._encounter.reward_pool
        wares = shops.stock(
            content, campaign.definition, cards, run._loadout, journey, Dice(run.seed)
        )
        run._stage, run._journey = kind, journey._replace(wares=wares)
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
    return fresh[Dice(run.seed).below(f"stops/{run.floor + 1}", len(fresh))]


def _seat(run: Run, state: State) -> None:
    run._battle = Battle._of(state)
    run._battle._subscriptions = run._subscriptions
