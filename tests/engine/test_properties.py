"""What must hold for any content under any play."""

import os
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from fingerprint import fingerprint
from generated_content import generated_content, random_play

import gcs
from gcs import events
from gcs.base.phases import TRANSITIONS

SEEDS = range(int(os.environ.get("GCS_PROPERTY_SEEDS", "18")))
each_seed = pytest.mark.parametrize("seed", SEEDS)


def started(seed):
    battle = gcs.Battle(generated_content(seed), "fight", seed)
    battle.start()
    return battle


@each_seed
def test_the_forecast_and_previews_do_not_know_the_draw_order(seed):
    battle = started(seed)
    for _ in random_play(battle, seed, 12):
        copy = battle.fork()
        copy._state.seats[0].zones["draw"].reverse()
        copy._state.rng.streams["shuffle/0"] = 99
        assert copy.forecast() == battle.forecast()
        for mine, theirs in zip(battle.hand, copy.hand, strict=True):
            target = next(iter(battle.enemies), None)
            assert battle.preview(mine, target) == copy.preview(theirs, target)


@each_seed
def test_looking_and_listening_change_nothing(seed):
    watched, unwatched = gcs.Battle(generated_content(seed), "fight", seed), started(seed)
    watched.on(events.Event, lambda event: None)
    watched.start()
    for command in random_play(watched, seed, 20):
        watched.forecast()
        for card in watched.hand:
            for target in watched.targets(card) or [None]:
                watched.preview(card, target)
                card.spans(target)
        assert all(isinstance(unit.text, str) for unit in watched.units)
        assert all(status.name for unit in watched.units for status in unit.statuses)
        assert len(watched.draw_pile) == len(unwatched.draw_pile)
        assert fingerprint(watched) == fingerprint(unwatched)
        unwatched.apply(command)
    assert fingerprint(watched) == fingerprint(unwatched)


@each_seed
def test_a_fork_plays_on_as_its_original_and_leaves_it_alone(seed):
    battle = started(seed)
    copy = battle.fork()
    for command in random_play(battle, seed):
        before = fingerprint(battle)
        assert fingerprint(copy) == before
        copy = battle.fork()
        copy.apply(command)
        assert fingerprint(battle) == before


@each_seed
def test_a_refused_command_changes_nothing_and_only_legal_ones_are_taken(seed):
    battle = started(seed)
    for _ in random_play(battle, seed, 15):
        before, legal = fingerprint(battle), battle.legal_actions()
        aimed = {card.uid for card in battle.hand if card.target != "none"}
        plays = [gcs.Play(card, unit.uid) for card in aimed for unit in battle.units]
        plays += [gcs.Play(uid) for uid in range(battle._state.last_uid + 2)]
        for command in [*plays, gcs.EndTurn(), gcs.Choose((-1,)), gcs.Choose()]:
            assert bool(battle.check(command)) == (command in legal)
            if command not in legal:
                with pytest.raises(gcs.Refused):
                    battle.apply(command)
        assert fingerprint(battle) == before


@each_seed
def test_the_state_is_always_valid(seed):
    battle = started(seed)
    for _ in random_play(battle, seed, 80):
        assert_valid(battle)
    assert_valid(battle)
    phases = [gcs.BattlePhase.NONE, *(change.phase for change in battle.phase_history)]
    assert all(phases[index + 1] in TRANSITIONS[phase] for index, phase in enumerate(phases[:-1]))


def assert_valid(battle):
    state = battle._state
    zones = state.seats[0].zones
    assert Counter(card.uid for pile in zones.values() for card in pile) == Counter(
        list(state.cards)
    )
    assert all(card.zone == zone for zone, pile in zones.items() for card in pile)
    assert battle.energy >= 0
    assert bool(battle.legal_actions()) != battle.is_over
    for unit in battle.units:
        assert 0 <= unit.hp <= unit.max_hp
        assert unit.armor >= 0
        assert 0 not in unit.status.values()
    if battle.choice is None:
        assert not state.stack
        assert not zones["resolving"]
        assert all(unit.alive == (unit._unit in state.sides[unit.side]) for unit in battle.units)


def test_the_generated_content_reaches_the_edge_cases():
    """Otherwise the properties above could hold without having been tried."""
    seen = Counter()
    for seed in SEEDS:
        battle = gcs.Battle(generated_content(seed), "fight", seed)
        battle.on(events.Event, lambda event: seen.update([type(event).__name__]))
        battle.start()
        for _ in random_play(battle, seed):
            with suppress(AttributeError):
                seen[f"forecast {battle.forecast().depends_on} {battle.forecast().lethal}"] += 1
    wanted = {"ChoiceOpened", "Cancelled", "Summoned", "Died", "Fled", "MoveSkipped", "CardChanged"}
    assert wanted | {"forecast () True", "forecast ('draw',) False"} <= seen.keys()
    assert seen["forecast () False"] > 100


PLAY_AND_HASH = """
import hashlib, gcs
from generated_content import generated_content, random_play
log = []
for seed in range(8):
    battle = gcs.Battle(generated_content(seed), "fight", seed)
    battle.on(gcs.events.Event, log.append)
    battle.start()
    log += random_play(battle, seed)
print(len(log), hashlib.sha256(repr(log).encode()).hexdigest())
"""


def test_the_same_seed_and_commands_give_the_same_battle_under_any_hash_seed():
    def digest(hash_seed):
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", PLAY_AND_HASH]
        return subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[1])

    first = digest("1")
    assert int(first.split()[0]) > 1000
    assert digest("2") == first
