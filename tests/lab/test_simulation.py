import dataclasses
import random
import statistics
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import gcs
from gcs.lab.errors import LabError
from gcs.lab.estimates import ONE, Moments, proportion
from gcs.lab.sweep import parse_sweep, with_value
from gcs.model.forecasts import Uncertainty


def test_the_figures_of_a_fight_that_can_be_worked_out_by_hand(lab):
    report = gcs.simulate(lab, "clockwork", "random", 10)
    assert (report["battles"], report["actions"], report["win_rate"]) == (10, 50, 1)
    assert (report["mean_turns"], report["mean_hp_lost"]) == (3, 10)
    assert report["intervals"]["mean_turns"] == [3, 3]
    assert report["turns_histogram"] == [{"value": 3, "battles": 10}]
    assert report["damage_dealt"] == [{"source": "Jab", "hp": 180, "share": 1}]
    assert report["damage_taken"] == [{"source": "Drummer: Hit", "hp": 100, "share": 1}]
    assert report["moves"] == [{"enemy": "Drummer", "move": "Hit", "times": 20, "share": 1}]
    assert [(one["drawn"], one["played"]) for one in report["cards"]] == [(30, 30)]


def test_a_seed_is_the_battle_that_a_player_would_get(lab):
    run, bot = gcs.Run(lab, "cave", 17), gcs.Bot(17)
    run.start()
    while run.stage == "battle":
        run.apply(bot.in_battle(run.battle.view()))
    report = gcs.simulate(lab, "cave", "random", 1, seed=17)
    assert (report["mean_turns"], report["mean_hp_lost"]) == (run.battle.turn_number, 60 - run.hp)


def test_a_campaign_counts_runs_and_says_where_they_end(lab):
    report = gcs.simulate(lab, "trek", "random", 40)
    lost = sum(one["games"] for one in report["endings"])
    assert 0 < lost == 40 - round(40 * report["win_rate"])
    early = sum(one["games"] * (4 - one["battle"]) for one in report["endings"])
    assert report["battles"] == 160 - early
    assert report["worst"][0]["battles"] == report["endings"][0]["battle"]


def test_the_worst_seed_is_the_worst(lab):
    each = [gcs.simulate(lab, "cave", "random", 1, seed=seed) for seed in range(1, 31)]
    worst = gcs.simulate(lab, "cave", "random", 30)["worst"][0]
    assert worst["hp_lost"] == max(one["mean_hp_lost"] for one in each)
    assert worst["hp_lost"] == each[worst["seed"] - 1]["mean_hp_lost"]


def test_stalemates_stop_at_their_caps_and_are_not_won(lab):
    idle = gcs.simulate(lab, "standoff", "random", 2, max_turns=7)
    assert (idle["stalemates"], idle["win_rate"], idle["mean_turns"]) == (2, 0, 7)
    looping = gcs.simulate(lab, "whirl", "random", 1)
    assert (looping["stalemates"], looping["actions"], looping["mean_turns"]) == (1, 1000, 1)
    assert gcs.simulate(lab, "clockwork", "random", 1, max_turns=3)["win_rate"] == 1


def test_a_cut_chain_is_reported_with_its_seed(lab):
    report = gcs.simulate(lab, "echoes", "random", 1, seed=8, detail=0)
    assert report["trouble"] == [{"kind": "chains_cut", "seed": 8, "what": "echoes"}]
    assert report["win_rate"] == 1


class Clumsy(gcs.Bot):
    def __init__(self, seed):
        super().__init__(seed)
        self.seed = seed

    def in_battle(self, view):
        return gcs.Play(-1) if self.seed == 3 else super().in_battle(view)


def test_an_exception_in_an_authors_bot_does_not_stop_the_batch(lab):
    report = gcs.simulate(lab, "clockwork", Clumsy, 5)
    assert (report["bot"], report["errors"], report["win_rate"]) == ("Clumsy", 1, 0.8)
    assert report["trouble"] == [
        {"kind": "errors", "seed": 3, "what": "Refused: That card is not in your hand."}
    ]


def test_ctrl_c_keeps_what_there_is(lab, untimed):
    def impatient(games):
        if games > 3:
            raise KeyboardInterrupt

    partial = gcs.simulate(lab, "cave", "random", 10**9, progress=impatient)
    whole = gcs.simulate(lab, "cave", "random", partial["games"])
    assert untimed(partial) == untimed(whole) | {"stopped": "interrupted"}


@pytest.mark.parametrize(("bot", "games"), [("random", 60), ("greedy", 6)])
def test_results_are_the_same_however_the_work_is_split(lab, untimed, bot, games):
    alone = untimed(gcs.simulate(lab, "trek", bot, games, detail=5))
    for pool, workers in [(ProcessPoolExecutor(2), 2), (ThreadPoolExecutor(1), 7)]:
        with pool:
            split = gcs.simulate(lab, "trek", bot, games, detail=5, executor=pool, workers=workers)
        assert untimed(split) == alone


def test_a_bot_that_cannot_travel_is_named_as_the_cause(lab):
    with ThreadPoolExecutor(1) as pool, pytest.raises(LabError, match="top level of a module"):
        gcs.simulate(lab, "cave", lambda seed: gcs.Bot(seed), 2, executor=pool)


def test_a_comparison_pairs_the_seeds(lab):
    same = gcs.simulate(lab, "cave", "random", 30, compare=lab, detail=0)["difference"]
    assert same["intervals"]["mean_hp_lost"] == [0, 0]
    harder = with_value(lab, ["units", "ogre", "graph", "nodes", "club", "do", "0", "attack"], "10")
    report = gcs.simulate(lab, "cave", "random", 60, compare=harder, detail=0)
    change = report["with_layer"]["mean_hp_lost"] - report["mean_hp_lost"]
    low, high = report["difference"]["intervals"]["mean_hp_lost"]
    assert 0 < low < change < high
    assert high - low < (report["intervals"]["mean_hp_lost"][1] - report["mean_hp_lost"]) / 2


def test_a_sweep_changes_one_value_and_leaves_the_content_alone(lab):
    report = gcs.simulate(lab, "clockwork", "random", 2, sweep="cards.jab.do.0.attack=3..9:3")
    assert [(one["value"], one["mean_turns"]) for one in report["sweep"]] == [
        ("3", 6),
        ("6", 3),
        ("9", 2),
    ]
    assert lab.library.sources["cards"]["jab"]["do"][0]["attack"] == "6"
    unwritten = "encounters.clockwork.rules.energy_per_turn=0,1"
    report = gcs.simulate(lab, "clockwork", "random", 2, sweep=unwritten)
    assert [one["win_rate"] for one in report["sweep"]] == [0, 1]
    assert parse_sweep("a.b.c=1.1..1.3:0.1").values == ("1.1", "1.2", "1.3")


def test_forecasts_come_true(lab):
    forecasts = gcs.simulate(lab, "trek", "random", 10, check_forecasts=True)["forecasts"]
    assert forecasts["checked"] > 50
    assert forecasts["wrong"] == 0


def test_what_a_won_battle_drops_is_not_held_against_its_forecast():
    content = gcs.loads(
        """
        relics: {stout: {triggers: [{when: obtained, do: [max_hp: 8]}]}}
        encounters:
          fizzle: {enemies: [{hp: 1, moves: {burst: [lose_hp: 1]}}]}
        campaigns:
          trip:
            player: {hp: 9}
            drops: {battle: {relics: 1}}
            acts: [{battles: [fizzle], floors: [battle, battle]}]
        """,
        bare=True,
    )
    report = gcs.simulate(content, "trip", "random", 1, check_forecasts=True)
    assert [one["id"] for one in report["picks"]] == ["stout"]
    assert report["forecasts"] == {"checked": 2, "conditional": 0, "wrong": 0}


def test_a_forecast_that_lies_is_caught(lab, monkeypatch):
    honest = gcs.Battle.forecast
    monkeypatch.setattr(
        gcs.Battle, "forecast", lambda battle: dataclasses.replace(honest(battle), hp_loss=4)
    )
    report = gcs.simulate(lab, "clockwork", "random", 1, check_forecasts=True)
    assert report["forecasts"] == {"checked": 2, "conditional": 0, "wrong": 2}
    assert report["trouble"][0]["what"] == "Clockwork, turn 1: hp_loss was forecast as 4, and was 5"


def test_a_lie_in_the_certain_part_of_a_conditional_forecast_is_caught(lab, monkeypatch):
    honest = gcs.Battle.forecast

    def hedged_lie(battle):
        forecast = honest(battle)
        first = forecast.ledger[0]._replace(hp=1)
        doubt = Uncertainty(certain_lines=1)
        return dataclasses.replace(
            forecast, ledger=(first,), depends_on=("draw",), uncertainty=doubt
        )

    monkeypatch.setattr(gcs.Battle, "forecast", hedged_lie)
    report = gcs.simulate(lab, "clockwork", "random", 1, check_forecasts=True)
    assert report["forecasts"] == {"checked": 0, "conditional": 2, "wrong": 2}
    assert "the ledger's certain part" in report["trouble"][0]["what"]


def test_intervals_agree_with_the_textbook():
    assert proportion(8, 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)
    values = [random.Random(seed).randrange(50) for seed in range(11)]
    moments = Moments()
    moments.add({ONE: [1] * 11, "x": values})
    mean, reach = statistics.mean(values), 2.228 * statistics.stdev(values) / 11**0.5
    assert moments.estimate(("x", ONE)) == pytest.approx((mean, mean - reach, mean + reach), 1e-3)
