"""Decisions between battles: try each command on a sample, and score the resulting loadout.

Only the map has a policy of its own. Any other stage that changes what the hero carries is
scored with no change here. Ties are broken at random.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random
from typing import Final, NamedTuple

from gcs.api.internals import run_state_of
from gcs.api.run_view import RunView
from gcs.bots.card_values import card_valuer
from gcs.bots.holdings import resources_value
from gcs.bots.trials import ITEM_GUESS, RELIC_GUESS, trials_in
from gcs.model.commands import Choose, RunCommand, TakeReward, UseItem
from gcs.model.loadout import Loadout
from gcs.run import actions
from gcs.run.state import RunState

# The weights are in HP.
DECK_WEIGHT: Final = 8.0
"""The deck's value, for each HP that its average turn is worth."""
STEER_VALUE: Final = 12.0
"""For each card or relic with the tag that a bot is steered toward."""
ITEM_SHARE: Final = 0.6
"""Of what an item does in a trial. It may never be used so well, or at all."""
GOLD_VALUE: Final = 0.05
LATER_STOP_WEIGHT: Final = 0.7
EXTRA_COMMAND_COST: Final = 0.01
DEFEAT_VALUE: Final = -1e12


class Preferences(NamedTuple):
    trial: str
    """The encounter in which cards are valued. It is empty until the bot has fought a battle."""
    tag: str = ""
    """Cards and relics with this tag are worth more."""
    elite_value: float = 0.0
    """What an elite's drops are worth, to a bot that can count on beating it."""


class Candidate(NamedTuple):
    """A command, the answer to any choice that it opens, and the loadout that they lead to."""

    commands: tuple[RunCommand, ...]
    loadout: Loadout
    other_value: float
    """The value of all but its deck."""
    deck_value: float
    """The value of its deck."""


def value_of(candidate: Candidate) -> float:
    return candidate.other_value + candidate.deck_value


def best_run_command(
    view: RunView, random: Random, preferences: Preferences, among: Sequence[RunCommand] = ()
) -> RunCommand:
    if item := worthwhile_item(view, random, preferences):
        return item
    legal = without_items(among or view.legal_actions())
    if len(legal) == 1:
        return legal[0]
    if view.stage == "map":
        path_values = _path_values(view, preferences)
        values = [path_values[one.options[0]] if isinstance(one, Choose) else 0.0 for one in legal]
    else:
        sample = run_state_of(view.sample(random.getrandbits(48)))
        values = [max(map(value_of, candidates(sample, command, preferences))) for command in legal]
    best = max(values)
    ties = [command for command, value in zip(legal, values, strict=True) if value == best]
    return ties[int(random.random() * len(ties))]


def without_items(commands: Sequence[RunCommand]) -> list[RunCommand]:
    return [command for command in commands if not isinstance(command, UseItem)]


def worthwhile_item(view: RunView, random: Random, preferences: Preferences) -> UseItem | None:
    """An item that is better used now than kept. It costs none of a stop's own options."""
    if not view.content.items:
        return None
    for use in [one for one in view.legal_actions() if isinstance(one, UseItem)]:
        sample = run_state_of(view.sample(random.getrandbits(48)))
        now = _valued(sample, (), sample.loadout, preferences)
        if max(map(value_of, candidates(sample, use, preferences))) > value_of(now):
            return use
    return None


def _fight_value(kind: str, hp: int, max_hp: int) -> float:
    return 4 - (12 if kind == "battle" else 40) * (1 - hp / max_hp)


def _path_values(view: RunView, preferences: Preferences) -> dict[int, float]:
    """For each stop, the value of the best path from it, given the hero's HP and gold."""
    hp, max_hp = view.hp, view.max_hp
    by_stage = {
        "event": 3.0,
        "rest": 6 + 20 * (1 - hp / max_hp),
        "shop": min(GOLD_VALUE * view.gold, 12.0),
    }
    stop_values = {
        kind: by_stage.get(stop.stage, _fight_value(kind, hp, max_hp))
        for kind, stop in view.content.campaigns[view.id].stops.items()
        if kind != "boss"
    }
    stop_values["elite"] = stop_values.get("elite", 0.0) + preferences.elite_value
    path_values: dict[int, float] = {}
    for stop in sorted(view.map.stops, key=lambda stop: -stop.row):
        onward = max([path_values[uid] for uid in stop.exits], default=0.0)
        path_values[stop.uid] = stop_values.get(stop.kind, 0.0) + LATER_STOP_WEIGHT * onward
    return path_values


def candidates(
    run: RunState,
    command: RunCommand,
    preferences: Preferences,
    before: tuple[RunCommand, ...] = (),
) -> list[Candidate]:
    """It works on the run's state, since the commands are legal and need no check."""
    fork, commands = run.fork(), (*before, command)
    assert isinstance(command, Choose | TakeReward | UseItem)
    actions.carry_out(fork, command)
    stage, loadout = fork.public_stage, fork.carried if fork.paused is None else fork.loadout
    opens_choice = not before and stage == run.public_stage and loadout == run.loadout
    opens_choice |= not before and fork.paused is not None
    if stage == "defeat":
        return [Candidate(commands, loadout, DEFEAT_VALUE, 0.0)]
    if opens_choice and (answers := without_items(actions.legal_actions(fork))):
        return [
            one for answer in answers for one in candidates(fork, answer, preferences, commands)
        ]
    found = _valued(run, commands, loadout, preferences)
    if stage == "battle" and fork.progress.fight:
        risk = _fight_value("event", loadout.hp, loadout.max_hp)
        found = found._replace(other_value=found.other_value + risk)
    return [found]


def final_encounters(run: RunState) -> list[str]:
    """The encounters that the act may end in, or the next act if this one is done."""
    campaign, left = run.plan.campaign, run.floor
    for act in campaign.acts:
        left -= len(act.floors)
        if left < 0:
            pools = act.floors[-1].pools
            kinds = [kind for kind in pools if campaign.stops[kind].stage == "battle"]
            return [key for kind in kinds for key in pools[kind]]
    return []


def _valued(
    run: RunState, commands: tuple[RunCommand, ...], loadout: Loadout, preferences: Preferences
) -> Candidate:
    other_value = (
        # The square root makes each HP worth more as HP runs low.
        sqrt(loadout.hp * loadout.max_hp)
        + GOLD_VALUE * loadout.gold
        - EXTRA_COMMAND_COST * len(commands[1:])
        + resources_value(run.content, dict(loadout.resources), "run")
    )
    trial = preferences.trial
    content, latest = run.content, run.battle.encounter.key
    if encounter := next(iter(final_encounters(run)), trial or latest):
        trials = trials_in(content, encounter, loadout.hero)
        other_value += fsum([trials.relic(id) for id in loadout.relics])
        other_value += ITEM_SHARE * fsum([trials.item(content.items[id]) for id in loadout.items])
    else:
        other_value += RELIC_GUESS * len(loadout.relics) + ITEM_GUESS * len(loadout.items)
    turn_value = card_valuer(content, trial, loadout.hero).turn_value(loadout) if trial else 0.0
    if tag := preferences.tag:
        cards, relics = run.content.cards, run.content.relics
        tagged = sum(tag in cards[card.id].tags for card in loadout.deck)
        other_value += STEER_VALUE * (tagged + sum(tag in relics[id].tags for id in loadout.relics))
    return Candidate(commands, loadout, other_value, DECK_WEIGHT * turn_value)
