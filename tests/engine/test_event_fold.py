"""Each command's events account for the whole change that it made to the observation."""

import os
import random
from contextlib import contextmanager
from pathlib import Path

import pytest
from event_fold import DERIVED, FOLDED, ROWS, Fold
from generated_content import generated_content

import gcs
from gcs import events
from gcs.api.internals import parse_line
from gcs.duel.setup import DUEL, Pairing, with_duel
from gcs.journal.cheat_lines import parse_cheat

TESTS = Path(__file__).parents[1]
SEEDS = int(os.environ.get("GCS_PROPERTY_SEEDS", "12"))
BUNDLED = gcs.load()


class Follower:
    def __init__(self, run):
        self.run, self.heard = run, []
        run.on(events.Event, self.heard.append)
        self.seen = self._observe()
        with self.checking():
            run.start()

    def _observe(self):
        return [self.run.observe(seat) for seat in range(len(self.run.battle.seats))]

    @contextmanager
    def checking(self):
        self.heard.clear()
        yield
        content, hooks = self.run.content, self.run.battle._state.listened
        before, self.seen = self.seen, self._observe()
        for then, now in zip(before, self.seen, strict=True):
            folded = Fold(content, then).take(self.heard).facts(hooks)
            observed = Fold(content, now).facts(hooks)
            assert folded.keys() == observed.keys()
            for name, value in observed.items():
                assert folded[name] == value, name

    def play(self, seed, most):
        """At random, seldom ending a turn early."""
        chance = random.Random(seed)
        for _ in range(most):
            if not (legal := self.run.legal_actions()):
                return
            eager = [one for one in legal if one != gcs.EndTurn() or chance.random() < 0.2]
            with self.checking():
                self.run.apply(chance.choice(eager or legal))


def test_every_class_of_event_has_a_row():
    classes = {getattr(events, name) for name in events.__all__}
    kinds = {one for one in classes if issubclass(one, events.Event)}
    assert ROWS.keys() == kinds - {events.Event, events.RunEvent}


@pytest.mark.parametrize("kind", FOLDED)
def test_every_observed_field_is_folded_or_derived(kind):
    assert sorted(f"{FOLDED[kind]} {DERIVED[kind]}".split()) == sorted(kind._fields)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_through_generated_battles(seed):
    Follower(gcs.Run(generated_content(seed), "fight", seed)).play(seed, 25)


@pytest.mark.parametrize("seed", range(max(SEEDS // 12, 1)))
@pytest.mark.parametrize("ruleset", BUNDLED.rulesets)
def test_through_whole_duels(ruleset, seed):
    second = BUNDLED.decks.get(f"{ruleset}_second")
    content = with_duel(Pairing(BUNDLED, BUNDLED.rulesets[ruleset], (None, second)))
    Follower(gcs.Run(content, DUEL, seed)).play(seed, 300)


@pytest.mark.parametrize("seed", range(max(SEEDS // 12, 1)))
def test_through_a_whole_bundled_run(seed):
    """Its enemies are weakened from outside the rules, so that random play gets to the end."""
    follower = Follower(run := gcs.Run(BUNDLED, next(iter(BUNDLED.campaigns)), seed))
    for step in range(2000):
        if run.is_over:
            break
        battle = run.battle
        if run.stage == "battle" and battle.turn_number > 1 + seed % 3:
            with follower.checking():
                battle.set_hp(battle.player, battle.player.max_hp)
                for enemy in battle.enemies:
                    battle.set_hp(enemy, 1)
        follower.play(seed * 2000 + step, 1)
    assert run.is_over
    assert seed or (run.stage, run.act) == ("victory", len(BUNDLED.campaigns[run.id].acts))


@pytest.mark.parametrize("seed", range(max(SEEDS // 3, 1)))
def test_through_every_kind_of_stop(seed):
    content = gcs.load(TESTS / "run/every_stop.yaml", bare=True)
    for id in content.campaigns:
        Follower(gcs.Run(content, id, seed)).play(seed, 150)


@pytest.mark.parametrize(
    ("path", "bare"),
    [("../cookbook", True), ("engine/scenarios", True), ("duel/sorcery.yaml", False)],
)
def test_through_scenarios(path, bare):
    content = gcs.load(TESTS / path, bare=bare)
    for scenario in content.scenarios.values():
        if scenario.position.file.endswith("budget.yaml") or "is cut" in scenario.name:
            continue
        written, id = scenario.definition, scenario.campaign or scenario.encounter or scenario.event
        options = {name: getattr(written, name) for name in ("shuffle", "modifiers", "level")}
        run = gcs.Run(content, id, written.seed, hero=scenario.hero, **options)
        follower = Follower(run)
        for line in filter(None, (line.command for line in written.script)):
            with follower.checking():
                run.apply(parse_line(run, line))


def test_through_cheats_and_a_conceded_battle():
    follower = Follower(run := gcs.Run(BUNDLED, next(iter(BUNDLED.campaigns)), 1))
    while run.stage != "battle":
        follower.play(0, 1)
    card, status = run.deck[0].id, next(iter(BUNDLED.statuses))
    for line in ("hp player 500", f"card {card}", f"status enemy1 {status} 2", "hp enemy1 1"):
        with follower.checking():
            run.battle._cheat(parse_cheat(run, line))
    with follower.checking():
        run.battle.close()
    assert run.stage == "defeat"


def test_through_choices_in_the_middle_of_steps():
    content = gcs.loads(
        """
cards:
  doom: {cost: 0, target: enemy, do: [destroy: target, {modify: all, add: {cost: 1}, lasts: run}]}
  toll: {cost: 0, do: [{exhaust: 1, lasts: run}, {copy: this, lasts: run}]}
events:
  gate: {options: {pay: {do: [lose_hp: 3, gold: 5, {copy: 1, lasts: run}, max_hp: -2]}}}
encounters:
  ghouls:
    enemies:
      - &ghoul {hp: 5, triggers: [{when: died, of: any, do: [choose_one: [[gold: 1], [gold: 2]]]}]}
      - *ghoul
campaigns:
  road:
    player: {hp: 30, deck: {doom: 3, toll: 2}}
    acts: [floors: [events: gate, battles: ghouls, events: gate]]
""",
        bare=True,
    )
    for seed in range(3):
        Follower(gcs.Run(content, "road", seed)).play(seed, 40)
