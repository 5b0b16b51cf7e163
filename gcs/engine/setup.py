"""Builds the state that a battle starts from."""

from __future__ import annotations

from typing import Final

from gcs.content.definitions.encounters import EncounterDef, Rules
from gcs.engine.lineup import create_unit
from gcs.engine.seats import seat_hero
from gcs.model.content import Content
from gcs.model.loadout import Loadout, starting_loadout
from gcs.model.rng import Rng
from gcs.model.run_context import NO_RUN, RunContext
from gcs.model.specs import EncounterSpec, Traits, rule_spec
from gcs.model.state import State

NO_ENCOUNTER: Final = EncounterSpec(
    key="",
    name="Between battles",
    player=None,
    allies=(),
    enemies=(),
    rules=rule_spec(Rules()),
    win_if=None,
    lose_if=None,
    reward_pool=(),
    traits=Traits(),
    definition=EncounterDef(enemies=()),
)
"""Stands in for the encounter where a run is not in one."""


def new_state(
    content: Content,
    encounter: EncounterSpec,
    seed: object,
    loadout: Loadout,
    shuffle: bool,
    run: RunContext = NO_RUN,
) -> State:
    """Units and cards are made at once, so a battle can be looked at before it starts.

    `shuffle` holds where the encounter's rules do not say.
    """
    ruled = encounter.rules.shuffle
    state = State(content, encounter, Rng(seed), shuffle if ruled is None else ruled)
    state.run = run
    seat = seat_hero(state, 0, loadout)
    state.seats = (seat, seat)
    if encounter.opponent is not None:
        state.seats = (
            seat,
            seat_hero(state, 1, starting_loadout(content.units[encounter.opponent])),
        )
    for side, lineup in enumerate((encounter.allies, encounter.enemies)):
        for arrival, key in enumerate(lineup, 1):
            create_unit(state, content.units[key], side, arrival)
    state.register_traits(encounter.traits)
    return state
