"""A fight: setting it up, and what the hero takes from it."""

from __future__ import annotations

from collections.abc import Sequence

from gcs.content.definitions.campaigns import DropDef
from gcs.engine import turns
from gcs.engine.event_states import unit_state
from gcs.engine.hooks import hooked
from gcs.engine.items import items_of
from gcs.engine.outcome import winner
from gcs.engine.pools import item_pool, relic_pool
from gcs.engine.relics import PICK_RELIC
from gcs.engine.setup import new_state
from gcs.events import BattleEntered
from gcs.model.campaign_specs import StopSpec
from gcs.model.entities import DAMAGE_DEALT, DRAW, HP_LOST, PLAYED
from gcs.model.rng import Rng, derive
from gcs.run import steps
from gcs.run.out_of_battle import hero_of, log_event
from gcs.run.rewards import draw_different
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules


class BattleStop(StopRules):
    def on_map(self, run: RunState, stop: StopSpec, pool: Sequence[str]) -> tuple[str, str]:
        """A fight that can be only one encounter is named."""
        name = run.content.encounters[pool[0]].name if len(pool) == 1 else stop.name
        drop, text = _drop(run, stop), stop.text or "A fight."
        relics = "a relic" if drop.relics == 1 else f"{drop.relics} relics"
        prizes = ["gold"] * bool(drop.gold[1]) + [relics] * bool(drop.relics)
        if prizes and run.floor + 1 < run.floors:
            return name, f"{text} It drops {' and '.join(prizes)}."
        return name, text

    def enter(self, run: RunState, key: str) -> None:
        content, last = run.content, run.battle
        turns.close(last)
        # An encounter played alone is the same battle as `Battle` gives for that seed.
        seed = derive(run.seed, f"battle/{run.floor}") if run.id in content.campaigns else run.seed
        if run.progress.fight:
            seed = derive(seed, f"fight/{run.progress.pages}")
        encounter = content.encounters[key]
        run.battle = new_state(content, encounter, seed, run.loadout, run.shuffle, run.context)
        run.battle.log, last.log = last.log, None
        if run.battle.log is not None:
            units = tuple(map(unit_state, run.battle.units.values()))
            cards = tuple(card.uid for card in run.battle.seats[0].zones[DRAW])
            items = tuple(item.uid for item in items_of(run.battle.seats[0]))
            log_event(run, BattleEntered(key, units, cards, items))

    def finish(self, run: RunState) -> bool:
        """The hero stays after the drops, and leaves after the reward."""
        return run.reward_roll is None


def leave_battle(run: RunState) -> None:
    """Keep what outlives the battle that has just ended, and add it to the run's totals."""
    state, stats, before = run.battle, run.progress.stats, run.loadout
    hero, run.loadout = state.seats[0].hero, run.carried
    stats = stats._replace(
        battles_won=stats.battles_won + (winner(state) == 0),
        turns=stats.turns + state.turn,
        cards_played=stats.cards_played + hero.tally[PLAYED],
        damage_dealt=stats.damage_dealt + hero.tally[DAMAGE_DEALT],
        hp_lost=stats.hp_lost + hero.tally[HP_LOST],
        gold_earned=stats.gold_earned + max(run.loadout.gold - before.gold, 0),
    )
    run.progress = run.progress._replace(stats=stats)


def drop_steps(run: RunState) -> list[RunStep]:
    """The last floor drops nothing. Nor does a campaign without a map, or an event's fight."""
    if not run.campaign.has_map or run.floor == run.floors or run.progress.fight:
        return []
    drop, rng, stream = _drop(run, run.stop), Rng(run.seed), f"drops/{run.floor}"
    campaign, count = run.campaign.definition, drop.relics
    gold = rng.between(stream, *drop.gold)
    found = [RunStep(steps.GAIN_GOLD, (gold,))] if gold else []
    count, chance = (
        _hooked(run, "relics_dropped", count),
        _hooked(run, "item_chance", drop.item_chance),
    )
    pool = relic_pool(run.content, drop.pool or campaign.relics, run.plan.hero, run.loadout.relics)
    relics = draw_different(rng, stream, pool, count * drop.offer)
    for start in range(0, len(relics), drop.offer):
        offered = tuple(relics[start : start + drop.offer])
        found.append(RunStep(PICK_RELIC if len(offered) > 1 else steps.GAIN_RELIC, offered))
    if chance and rng.below(stream, 100) < chance:
        items = draw_different(rng, stream, item_pool(run.content, campaign.items), 1)
        found += [RunStep(steps.GAIN_ITEM, (id,)) for id in items]
    return found


def _hooked(run: RunState, name: str, number: int) -> int:
    if name not in run.content.heard:
        return number
    state = hero_of(run)
    return hooked(state, name, state.seats[0].hero, number)


def _drop(run: RunState, stop: StopSpec) -> DropDef:
    return stop.drop or run.campaign.definition.drops.battle
