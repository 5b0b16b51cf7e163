"""Runs with a map: their stops, their maps, and what holds of any run."""

import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.bots import BOTS
from gcs.journal import Session
from gcs.lab.games import Match, play
from gcs.lab.scenarios import run_scenario
from gcs.run.script import unparse
from gcs.saving.runs import save_run

HERE = Path(__file__).parent
EVERY_STOP = gcs.load(HERE / "every_stop.yaml", HERE / "stops.yaml", bare=True)
GAME = gcs.load()


def wander(run, seed):
    """Yields each command of a random game, before it is carried out."""
    chance = random.Random(seed)
    run.start()
    for _ in range(600):
        if run.is_over:
            return
        command = chance.choice(run.legal_actions())
        yield command
        run.apply(command)
    pytest.fail(f"seed {seed} is stuck in {run.stage}, in {run.path[-1]}, with {run.deck}")


def after(id, *lines, seed=0):
    run = gcs.Run(EVERY_STOP, id, seed, shuffle=False)
    run.start()
    for line in lines:
        run.apply(parse_line(run, line))
    return run


@pytest.mark.parametrize("title", EVERY_STOP.scenarios)
def test_scenario(title):
    assert [str(failure) for failure in run_scenario(EVERY_STOP, EVERY_STOP.scenarios[title])] == []


@pytest.mark.parametrize(("content", "id"), [(EVERY_STOP, "round"), (GAME, "long_harvest")])
def test_every_stop_is_on_a_way_through_and_no_roads_cross(content, id):
    maps = [gcs.Run(content, id, seed).map for seed in range(30)]
    assert len({map.stops for map in maps}) > 25
    for map in maps:
        stops = map.stops
        assert map.beyond(0) == {stop.uid for stop in stops}
        assert all(stops[-1].uid in map.beyond(stop.uid) for stop in stops)
        roads = [(stop, stops[exit]) for stop in stops for exit in stop.exits]
        assert all(end.row == start.row + 1 for start, end in roads)
        for (a, b), (c, d) in combinations(roads, 2):
            assert a.row != c.row or (a.lane - c.lane) * (b.lane - d.lane) >= 0


def test_each_command_reads_back_from_its_line_and_a_fork_replays_it():
    stages = set()
    for seed in range(12):
        run = gcs.Run(EVERY_STOP, "round", seed, hero=("mower", "singer")[seed % 2])
        copy, lines = run.fork(), []
        for command in wander(run, seed):
            stages.add(run.stage)
            lines.append(unparse(run._state, command))
            assert parse_line(run, lines[-1]) == command
            # Looking, and playing on a fork, must leave the run alone.
            run.map, run.menu, run.fork().apply(command)
        copy.start()
        for line in lines:
            copy.apply(parse_line(copy, line))
        assert save_run(copy._state) == save_run(run._state)
    assert stages == {"battle", "reward", "map", "rest", "shop", "event"}


def test_a_run_resumes_on_every_screen(tmp_path):
    screens = set()
    for seed, id in enumerate(["round", "round", "round", "round", "well", "well"]):
        run, path = gcs.Run(EVERY_STOP, id, seed, hero="singer"), tmp_path / f"{seed}.jsonl"
        Session.journalled(run.fork(), path).close()
        for command in wander(run, seed):
            with Session.resume(path) as session:
                assert save_run(session.run._state) == save_run(run._state)
                assert session.run.legal_actions() == run.legal_actions()
                session.send(command)
            screens.add("pick" if run.menu and run.menu.items[0].kind == "pick" else run.stage)
    assert screens == {"battle", "reward", "map", "rest", "shop", "event", "pick"}


def test_an_unavailable_item_says_why_and_changes_nothing():
    run = after("market", "choose remove cut", "choose card hack", "choose relic charm")
    assert run.news[0] == "You lose 9 gold."
    run.apply(parse_line(run, "choose leave"))
    run.apply(parse_line(run, "choose shop"))
    before, removal = (
        save_run(run._state),
        next(one for one in run.menu.items if one.kind == "remove"),
    )
    assert (removal.price, removal.unavailable) == (140, "You need 8 more gold.")
    with pytest.raises(gcs.Refused, match="You need 8 more gold"):
        run.apply(gcs.Choose((removal.uid,)))
    assert save_run(run._state) == before


def test_a_rest_shows_a_card_before_and_after():
    run = after("rests")
    (item,) = (one for one in run.menu.items if one.kind == "upgrade")
    assert (item.card.text, item.upgraded.text) == ("Deal 5 damage.", "Deal 9 damage.")


def test_an_event_writes_its_options_and_tells_what_happened():
    run = after("well")
    assert run.menu.items[0].text == "Lose 10 gold. Heal 1 to 9 HP."
    run = after("well", "choose drop", "choose duck", "choose cut")
    assert run.menu.text == "Splash."
    assert run.news[2:] == ("Cut is upgraded.", "Duck leaves your deck.")


def test_an_event_met_again_rolls_again():
    run, heals = after("well"), []
    for _ in range(3):
        run.apply(parse_line(run, "choose wish"))
        heals.append(run.news[0])
    assert len(set(heals)) > 1


def test_no_encounter_comes_twice_while_its_pool_has_another():
    content = gcs.loads(
        "campaigns: {c: {player: reaper, acts: [{battles: [a, b, c3], floors: [battle, battle, "
        "battle]}]}}\nencounters: {a: &e {enemies: [hp: 1]}, b: *e, c3: *e}"
    )
    for seed in range(10):
        run = gcs.Run(content, "c", seed)
        list(wander(run, seed))
        assert sorted(visit.key for visit in run.path) == ["a", "b", "c3"]
        assert run.stats.battles_won == 3


def test_a_sample_keeps_the_map_and_rolls_the_rest_again():
    run = after("round")
    samples = [run.view().sample(seed) for seed in range(8)]
    assert {sample.map for sample in samples} == {run.map}
    for sample in samples:
        sample.apply(sample.legal_actions()[0])
    assert len({sample.gold for sample in samples}) > 1


def test_a_sample_of_a_paused_event_keeps_its_past_and_rolls_its_future():
    run = after("well", "choose drop")
    samples = [run.view().sample(seed) for seed in range(8)]
    for sample in (run, *samples):
        for line in ("choose duck", "choose none"):
            sample.apply(parse_line(sample, line))
    assert {sample.hp for sample in samples} == {run.hp}
    assert len({sample.gold for sample in samples}) > 4


def test_an_unknown_hero_is_named():
    with pytest.raises(gcs.UnknownId, match="unknown hero 'mowr': did you mean 'mower'"):
        gcs.Run(EVERY_STOP, "round", hero="mowr")


@pytest.mark.parametrize("hero", GAME.campaigns["long_harvest"].heroes)
def test_the_bundled_run_opens_in_the_threshing_field_and_random_runs_end(hero):
    for seed in range(10):
        run = gcs.Run(GAME, "long_harvest", seed, hero=hero)
        assert (run.stage, run.battle.name) == ("battle", "The Threshing Field")
        game = play(GAME, Match("long_harvest", BOTS["random"], hero=hero), seed)
        assert (game.error, game.result in ("won", "lost")) == ("", True)


def test_a_hero_who_cannot_lose_walks_all_three_acts():
    content = gcs.loads(
        "cards: {doom: {cost: 0, tags: innate, do: [destroy: foes]}}\n"
        "units: {giant: {hp: 9000, gold: 900, deck: {doom: 9}}}"
    )
    for seed in range(4):
        run = gcs.Run(content, "long_harvest", seed, hero="giant")
        list(wander(run, seed))
        assert (run.stage, run.act, run.floor) == ("victory", 3, run.floors)


def test_a_run_and_its_map_do_not_load_networkx():
    script = (
        "import sys, gcs; from gcs.journal import Session; content = gcs.load()\n"
        "for id in ('short_harvest', 'long_harvest'):\n"
        "    session = Session(gcs.Run(content, id)); session.send(gcs.EndTurn())\n"
        "print('networkx' in sys.modules); session.run.map; print('networkx' in sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert output.stdout.split() == ["False", "False"], output.stderr
