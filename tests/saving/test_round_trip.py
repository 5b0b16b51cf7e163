"""A run that is saved and reloaded after every command stays equal to one that never is."""

import json
import random
from dataclasses import fields
from pathlib import Path

import pytest
from fingerprint import fingerprint, slots_of
from generated_content import generated_content

import gcs
from gcs.api.internals import parse_line
from gcs.journal import Session, open_journal, verify
from gcs.journal.stored_names import journal_codec
from gcs.saving import battles
from gcs.saving import runs as run_saving
from gcs.saving.runs import SavedRun, restore_run, save_run

ROOT = Path(__file__).parents[2]
CACHES = {"listened", "off_unit", "outcome_dirty"}
CODEC = journal_codec()


def reloaded(run):
    text = json.dumps(CODEC.write(SavedRun, save_run(run._state)))
    copy = gcs.Run(run.content, run.id, run.seed, hero=run.hero, shuffle=run._state.shuffle)._state
    restore_run(copy, CODEC.read(SavedRun, json.loads(text)), run.battle.phase_history)
    return gcs.Run._of(copy)


def everything(run):
    state = run._state
    battles = [
        {name: one for name, one in fingerprint(gcs.Battle._of(one)).items() if name not in CACHES}
        for one in (state.battle, state.paused)
        if one is not None
    ]
    return battles, [
        getattr(state, name) for name in slots_of(type(state)) if name not in ("battle", "paused")
    ]


def received(run, command):
    events = []
    with run.on(gcs.events.Event, events.append):
        run.apply(command)
    return events


def play_with_reloads(run, seed, most, script=()):
    """Returns how many of the saves were made in the middle of a card or a phase."""
    chance, script, paused = random.Random(seed), list(script), 0
    run.start()
    copy = reloaded(run)
    for _ in range(most):
        assert everything(copy) == everything(run)
        actions = run.legal_actions()
        assert copy.legal_actions() == actions
        if not actions:
            break
        command = parse_line(run, script.pop(0)) if script else chance.choice(actions)
        assert received(copy, command) == received(run, command)
        paused += run.battle.choice is not None
        copy = reloaded(copy)
    return paused


@pytest.mark.long
def test_a_reloaded_run_stays_equal_in_every_bundled_encounter_and_campaign():
    content = gcs.load()
    ids = [*content.library.encounters, *content.library.campaigns]
    assert ids
    for seed, id in enumerate(ids):
        play_with_reloads(gcs.Run(content, id, seed), seed, 120 if id in content.campaigns else 20)


@pytest.mark.long
def test_a_reloaded_run_stays_equal_holding_every_bundled_card_and_relic():
    bundled = gcs.load()
    cards, relics, paused = list(bundled.cards), list(bundled.relics), 0
    hands = range(0, len(cards), 8)
    encounters = {
        f"trial{start}": {
            "player": {
                "hp": 500,
                "deck": cards[start : start + 8],
                "relics": relics[n :: len(hands)],
            },
            "enemies": [{"hp": 150, "moves": {"hit": [{"attack": 4}]}}] * 2,
            "rules": {"energy_per_turn": 9},
        }
        for n, start in enumerate(hands)
    }
    content = gcs.loads(json.dumps({"encounters": encounters}))
    for seed, id in enumerate(encounters):
        paused += play_with_reloads(gcs.Run(content, id, seed), seed, 20)
    assert paused


def play_scenarios(content, path):
    """Each script under `path`, and then a few commands at random."""
    scenarios = [one for one in content.scenarios.values() if path in one.position.file]
    assert scenarios
    paused = 0
    for seed, scenario in enumerate(scenarios):
        written = scenario.definition
        script = [line.command for line in written.script if line.command]
        id = scenario.campaign or scenario.encounter or scenario.event
        run = gcs.Run(content, id, written.seed, hero=scenario.hero, shuffle=written.shuffle)
        paused += play_with_reloads(run, seed, len(script) + 6, script)
    return paused


@pytest.mark.long
def test_a_reloaded_run_stays_equal_through_the_cookbook():
    assert play_scenarios(gcs.load(ROOT / "cookbook", bare=True), "cookbook")


def test_a_reloaded_run_stays_equal_on_boards_and_in_duels():
    play_scenarios(gcs.load(ROOT / "tests/engine/scenarios", bare=True), "boards.yaml")
    play_scenarios(gcs.load(ROOT / "tests/duel/sorcery.yaml"), "sorcery.yaml")


def test_a_reloaded_run_stays_equal_in_generated_content():
    assert sum(
        play_with_reloads(gcs.Run(generated_content(n), "fight", n), n, 25) for n in range(8)
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_journal_resumed_after_every_command_is_the_same_journal(seed, tmp_path):
    path, chance = tmp_path / "run.jsonl", random.Random(seed)
    original = Session(gcs.Run(generated_content(seed), "fight", seed))
    Session.journalled(gcs.Run(generated_content(seed), "fight", seed), path).close()
    while not original.run.is_over and len(original.records) < 12:
        command = chance.choice(original.run.legal_actions())
        with Session.resume(path) as resumed:
            assert resumed.run.battle.phase_history == original.run.battle.phase_history
            assert resumed.send(command) == original.send(command)
    assert list(open_journal(path).records) == list(original.records)
    assert verify(path) == len(original.records)


@pytest.mark.parametrize("live", battles.DERIVED)
def test_every_slot_is_saved_or_listed_as_derived(live):
    schema, derived = battles.DERIVED[live]
    saved = {field.name for field in fields(schema)}
    assert saved | derived == set(slots_of(live)), "see gcs/saving/schema.py"
    assert not saved & derived


def test_every_attribute_of_a_run_is_saved_or_listed_as_derived():
    run = gcs.Run(generated_content(0), "fight")
    saved = {field.name for field in fields(SavedRun)}
    assert saved | run_saving.DERIVED == set(slots_of(type(run._state))), "see gcs/saving/runs.py"
    assert {field.name for field in fields(run_saving.SavedLoadout)} == set(
        run._state.loadout._fields
    )
