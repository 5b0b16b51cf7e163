"""Events tell the whole truth: they add up to the state, and their terms to their numbers."""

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


class Ledger:
    """Follows a battle by its events alone."""

    def __init__(self, battle):
        self.battle = battle
        self.hp = {unit.uid: unit.hp for unit in battle.units}
        self.armor, self.gone, self.batch = {}, set(), []
        self.stacks = {unit.uid: dict(unit.status) for unit in battle.units}
        self.zones = {uid: card.zone for uid, card in battle._state.cards.items()}
        self.energy, self.gold, self.phases = 0, battle.gold, []
        self.resized = set()
        self.unread = []
        battle.on(events.Event, self.unread.append)

    def enter(self, event):
        self.batch[event.id :] = [event]
        assert event.id == len(self.batch) - 1
        assert event.cause is None or event.cause < event.id
        cause = None if event.cause is None else self.batch[event.cause]
        getattr(self, type(event).__name__, lambda *_: None)(event, cause)

    def DamageDealt(self, hit, cause):
        *_, through = values = worked_out(hit.terms)
        assert hit.amount in values
        assert through == hit.hp_lost + hit.excess
        assert hit.absorbed == sum(term.value for term in hit.terms if term.op == "armor")
        self.armor[hit.target.uid] = self.armor.get(hit.target.uid, 0) - hit.absorbed
        self.change_hp(hit.target.uid, -hit.hp_lost, hit.hp)

    def Healed(self, heal, cause):
        assert heal.amount > 0
        assert not heal.terms or worked_out(heal.terms)[-1] == heal.amount
        self.change_hp(heal.unit.uid, heal.amount, heal.hp)

    def change_hp(self, uid, change, after):
        assert uid in self.resized or self.hp[uid] + change == after
        self.hp[uid] = after

    def MaxHpChanged(self, event, cause):
        self.resized.add(event.unit.uid)

    StatsChanged = MaxHpChanged

    def ArmorChanged(self, event, cause):
        assert event.amount != 0
        assert self.armor.get(event.unit.uid, 0) + event.amount == event.armor
        assert abs(worked_out(event.terms)[-1]) == abs(event.amount) or event.armor in (0, LARGEST)
        self.armor[event.unit.uid] = event.armor

    def StatusChanged(self, event, cause):
        held = self.stacks[event.unit.uid]
        assert held is None or held.get(event.status.id, 0) + event.amount == event.stacks
        if held is not None:
            held[event.status.id] = event.stacks

    def CardMoved(self, event, cause):
        assert self.zones.get(event.card.uid, "aside") == event.previous
        self.zones[event.card.uid] = event.zone

    def CardPlayed(self, event, cause):
        assert not event.terms or max(worked_out(event.terms)[-1], 0) == event.cost

    def DrawStarted(self, event, cause):
        assert worked_out(event.terms)[-1] == event.count

    def EnergyChanged(self, event, cause):
        assert event.amount != 0
        assert event.amount < 0 or worked_out(event.terms)[-1] == event.amount
        self.energy = event.energy

    def GoldChanged(self, event, cause):
        assert self.gold + event.amount == event.gold
        self.gold = event.gold

    def Summoned(self, event, cause):
        # Its own statuses come with it, unannounced.
        self.hp[event.unit.uid], self.stacks[event.unit.uid] = event.hp, None

    def Died(self, event, cause):
        if isinstance(cause, events.DamageDealt) and not event.hp_lost:
            assert event.unit.uid in self.resized or (cause.target, cause.hp) == (event.unit, 0)
        self.change_hp(event.unit.uid, -event.hp_lost, 0)
        self.gone.add(event.unit.uid)

    def Fled(self, event, cause):
        self.gone.add(event.unit.uid)

    def PhaseChanged(self, event, cause):
        assert cause is None
        self.phases.append((event.phase, event.turn, event.reason))

    def StepRan(self, event, cause):
        assert event.origin.line > 0

    def check(self):
        for event in self.unread:
            self.enter(event)
        self.unread.clear()
        battle, state = self.battle, self.battle._state
        assert self.phases == list(battle.phase_history)
        assert self.gold == battle.seats[0]._seat.gold
        assert state.is_duel or self.energy == battle.energy or battle.energy == 0
        for uid, card in state.cards.items():
            assert self.zones.get(uid, "aside") == card.zone
        for unit in battle.units:
            assert unit.uid in self.resized or self.hp[unit.uid] == unit.hp
            assert self.armor.get(unit.uid, 0) == unit.armor
            assert unit._unit.card or (unit.uid in self.gone) == unit._unit.gone
            held = self.stacks[unit.uid]
            assert held is None or {id: n for id, n in held.items() if n} == unit.status


@pytest.mark.parametrize(("content", "scenario"), SCENARIOS)
def test_the_events_of_a_scenario_add_up(content, scenario):
    written = scenario.definition
    run = gcs.Run(content, scenario.encounter, written.seed, shuffle=written.shuffle)
    ledger = Ledger(run.battle)
    run.start()
    for line in written.script:
        if line.command:
            run.apply(parse_line(run, line.command))
        ledger.check()


@pytest.mark.parametrize("seed", range(15))
def test_the_events_of_generated_content_add_up(seed):
    battle = gcs.Battle(generated_content(seed), "fight", seed)
    ledger = Ledger(battle)
    battle.start()
    for _ in random_play(battle, seed):
        ledger.check()
