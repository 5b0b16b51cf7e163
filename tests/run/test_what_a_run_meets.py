"""Which bosses, elites, events and relics a run comes upon."""

import pytest

import gcs

CONTENT = gcs.loads(
    """
x-post: &post {enemies: [{hp: 1}], rewards: false}
cards:
  jab: {cost: 0, target: enemy, do: [attack: 5]}
units:
  ann: {hp: 9, deck: [jab]}
  bob: {hp: 9, deck: [jab]}
relics:
  anns_ring: {heroes: ann}
  pebble: {}
  pledge: {rarity: special}
encounters:
  one: {<<: *post, name: One}
  two: {<<: *post, name: Two}
  three: {<<: *post, name: Three}
events:
  promise: {options: {swear: {do: [gain_relic: pledge]}}}
  debt: {urgent: true, if: self.relic.pledge, options: {pay: {}}}
  chat: {options: {nod: {}}}
  stroll: {options: {nod: {}}}
  find: {options: {take: {do: [gain_relic: random, gain_relic: random]}}}
campaigns:
  bosses:
    player: ann
    acts: [{bosses: [one, two, three], events: [chat], floors: [[event, event], boss]}]
  elites:
    player: ann
    acts: [{elites: [one, two, three], floors: [elite, elite, elite, elite]}]
  sworn:
    player: ann
    acts: [{events: [chat, stroll, debt], floors: [events: promise, event]}]
  unsworn:
    player: ann
    acts: [{events: [chat, stroll, debt], floors: [event, event]}]
  finds:
    heroes: {ann: [jab], bob: [jab]}
    acts: [{events: [find], floors: [event]}]
""",
    bare=True,
)
SEEDS = range(12)


def started(id, seed, **options):
    run = gcs.Run(CONTENT, id, seed, **options)
    run.start()
    return run


def finished(run):
    while actions := run.legal_actions():
        run.apply(next((one for one in actions if one != gcs.EndTurn()), actions[0]))
    return run


def test_the_map_names_the_boss_that_is_then_met():
    named = set()
    for seed in SEEDS:
        run = started("bosses", seed)
        boss = run.observe().run.map.boss
        assert f"Enemy, at {finished(gcs.Run.restore(run.save())).battle.name}" == boss
        named.add(boss)
    assert len(named) == 3


@pytest.mark.parametrize("seed", SEEDS)
def test_no_elite_is_met_twice_while_another_is_unmet(seed):
    met = [visit.key for visit in finished(started("elites", seed)).path]
    assert sorted(met[:3]) == ["one", "three", "two"]


@pytest.mark.parametrize("seed", SEEDS)
def test_an_urgent_event_comes_first_once_its_condition_holds(seed):
    assert finished(started("sworn", seed)).path[-1].key == "debt"
    assert {visit.key for visit in finished(started("unsworn", seed)).path} == {"chat", "stroll"}


@pytest.mark.parametrize(("hero", "found"), [("ann", ["anns_ring", "pebble"]), ("bob", ["pebble"])])
def test_a_relic_for_some_heroes_is_found_by_no_other(hero, found):
    run = finished(started("finds", 1, hero=hero))
    assert sorted(relic.id for relic in run.observe().run.relics) == found
