"""A fight: setting it up, and what the hero takes from it."""

from __future__ import annotations

from collections.abc import Sequence

from gcs.content.definitions.campaigns import DropDef, StopKind
from gcs.engine import turns
from gcs.engine.event_states import unit_state
from gcs.engine.outcome import winner
from gcs.engine.relics import relic_pool
from gcs.engine.setup import new_state
from gcs.events import BattleEntered
from gcs.model.entities import DAMAGE_DEALT, DRAW, HP_LOST, PLAYED
from gcs.model.rng import Rng, derive
from gcs.run import steps
from gcs.run.out_of_battle import log_event
from gcs.run.rewards import draw_different
from gcs.run.state import RunState
from gcs.run.steps import RunStep
from gcs.run.stops.rules import StopRules


class BattleStop(StopRules):
    def on_map(self, run: RunState, kind: StopKind, pool: Sequence[str]) -> tuple[str, str]:
        """A fight that can be only one encounter is named."""
        name = run.content.encounters[pool[0]].name if len(pool) == 1 else kind.title()
        drop = _drop(run, kind)
        relics = "a relic" if drop.relics == 1 else f"{drop.relics} relics"
        prizes = ["gold"] * bool(drop.gold[1]) + [relics] * bool(drop.relics)
        if prizes and run.floor + 1 < run.floors:
            return name, f"{self.text} It drops {' and '.join(prizes)}."
        return name, self.text

    def enter(self, run: RunState, key: str) -> None:
        content, last = run.content, run.battle
        turns.close(last)
        # An encounter played alone is the same battle as `Battle` gives for that seed.
        seed = derive(run.seed, f"battle/{run.floor}") if run.id in content.campaigns else run.seed
        run.battle = new_state(content, content.encounters[key], seed, run.loadout, run.shuffle)
        run.battle.log, last.log = last.log, None
        if run.battle.log is not None:
            units = tuple(map(unit_state, run.battle.units.values()))
            cards = tuple(card.uid for card in run.battle.seats[0].zones[DRAW])
            log_event(run, BattleEntered(key, units, cards))

    def finish(self, run: RunState) -> bool:
        """The hero stays after the drops, and leaves after the reward."""
        if run.reward_roll is None:
            # The player has just picked the reward, so it is not news.
            run.progress = run.progress._replace(news=())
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
    """The last floor drops nothing, and neither does a campaign without a map."""
    if not run.campaign.has_map or run.floor == run.floors:
        return []
    drop, rng, stream = _drop(run, run.progress.path[-1].kind), Rng(run.seed), f"drops/{run.floor}"
    gold = rng.between(stream, *drop.gold)
    pool = relic_pool(run.content, run.campaign.definition.relics, run.loadout.relics)
    relics = draw_different(rng, stream, pool, drop.relics)
    return [
        *([RunStep(steps.GAIN_GOLD, (gold,))] if gold else []),
        *(RunStep(steps.GAIN_RELIC, (id,)) for id in relics),
    ]


def _drop(run: RunState, kind: StopKind) -> DropDef:
    drop: DropDef = getattr(run.campaign.definition.drops, kind)
    return drop
