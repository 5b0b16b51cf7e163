"""Gaining and losing relics."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from gcs.engine.choices import ask
from gcs.engine.statuses import index_traits
from gcs.engine.triggers import engine_code, follow_up, raise_event, raise_own
from gcs.events import Ref, RelicGained, RelicLost
from gcs.model.entities import NO_CARD, Unit
from gcs.model.frames import Frame, TriggerEvent
from gcs.model.state import State
from gcs.model.step_values import OpenChoice


def gain_relic(state: State, hero: Unit, id: str) -> None:
    if id in hero.relics:
        return
    relic = state.content.relics[id]
    hero.relics += (id,)
    index_traits(state, hero)
    if state.log is not None:
        state.log.add(RelicGained, hero.ref, Ref(0, id, relic.name))
    raise_own(state, "obtained", relic.traits, hero)
    raise_event(state, TriggerEvent("relic_obtained", hero.uid, hero.uid, 0, 0, id), hero)


def offer_relics(state: State, frame: Frame, ids: Sequence[str]) -> None:
    """Have the player pick one of these."""
    follow_up(state, frame, PICK_RELIC, NO_CARD, *ids)


def _offer(state: State, frame: Frame) -> None:
    relics = [state.content.relics[id] for id in frame.extra]
    labels = tuple((relic.name, state.content.text_of(relic)) for relic in relics)
    side, numbers = state.seats[frame.me.side].side, tuple(range(1, len(relics) + 1))
    ask(state, OpenChoice(side, "Choose a relic.", numbers, 1, 1, labels))


def _take_picked(state: State, frame: Frame) -> None:
    gain_relic(state, state.seats[frame.me.side].hero, frame.extra[state.picked[0] - 1])


def lose_relic(state: State, hero: Unit, id: str) -> None:
    relic, own = state.content.relics[id], f"relics.{id}.triggers."
    hero.relics = tuple(one for one in hero.relics if one != id)
    index_traits(state, hero)
    state.counters = {
        key: count
        for key, count in state.counters.items()
        if key[1] != hero.uid or not key[2].startswith(own)
    }
    if state.log is not None:
        state.log.add(RelicLost, hero.ref, Ref(0, id, relic.name))
    raise_own(state, "removed", relic.traits, hero)


PICK_RELIC: Final = engine_code("pick_relic", _offer, _take_picked)
