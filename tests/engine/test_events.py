"""A command's events form a tree, and their terms add up to their numbers."""

from fractions import Fraction
from math import floor
from pathlib import Path

import pytest
from generated_content import generated_content, random_play

import gcs
from gcs import events
from gcs.api.internals import parse_line
from gcs.content.fields import LARGEST

ROOT = Path(__file__).parents[2]
CONTENTS = [gcs.load(ROOT / folder, bare=True) for folder in ("cookbook", "tests/engine/scenarios")]
SCENARIOS = [
    pytest.param(content, scenario, id=scenario.name)
    for content in CONTENTS
    for scenario in content.scenarios.values()
    if scenario.encounter
    and not scenario.position.file.endswith("budget.yaml")
    and "is cut" not in scenario.name
]


def worked_out(terms):
    """The running value after each term."""
    values, number = [], 0
    for term in terms:
        value = Fraction(str(term.value))
        number = {
            "base": value,
            "add": number + value,
            "multiply": number * value,
            "at_most": min(number, value),
            "at_least": max(number, value),
            "round": floor(number),
            "armor": number - value,
        }[term.op]
        assert term.op != "round" or number == value
        values.append(number := max(-LARGEST, min(LARGEST, number)))
    return values


def check(batch):
    """The events of one command."""
    for id, event in enumerate(batch):
        assert event.id == id
        assert event.cause is None or event.cause < id
        check_event(event, None if event.cause is None else batch[event.cause])
    batch.clear()


def check_event(event, cause):
    *_, total = values = worked_out(getattr(event, "terms", ())) or [None]
    match event:
        case events.DamageDealt():
            assert event.amount in values
            assert total == event.hp_lost + event.excess
            assert event.absorbed == sum(term.value for term in event.terms if term.op == "armor")
        case events.Healed():
            assert event.amount > 0
            assert total in (None, event.amount)
        case events.ArmorChanged():
            assert event.amount != 0
            assert abs(total) == abs(event.amount) or event.armor in (0, LARGEST)
        case events.CardPlayed():
            assert total is None or max(total, 0) == event.cost
        case events.DrawStarted():
            assert total == event.count
        case events.EnergyChanged():
            assert event.amount != 0
            assert event.amount < 0 or total == event.amount
        case events.Died() if isinstance(cause, events.DamageDealt):
            assert cause.target == event.unit
        case events.PhaseChanged():
            assert cause is None
        case events.StepRan():
            assert event.origin.line > 0


@pytest.mark.parametrize(("content", "scenario"), SCENARIOS)
def test_the_events_of_a_scenario_add_up(content, scenario):
    written = scenario.definition
    run = gcs.Run(content, scenario.encounter, written.seed, shuffle=written.shuffle)
    batch = []
    run.on(events.Event, batch.append)
    run.start()
    check(batch)
    for line in written.script:
        if line.command:
            run.apply(parse_line(run, line.command))
        check(batch)


@pytest.mark.parametrize("seed", range(15))
def test_the_events_of_generated_content_add_up(seed):
    battle = gcs.Battle(generated_content(seed), "fight", seed)
    batch = []
    battle.on(events.Event, batch.append)
    battle.start()
    for _ in random_play(battle, seed):
        check(batch)
