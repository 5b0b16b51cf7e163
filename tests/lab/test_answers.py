"""What is offered and taken, what having a thing does, steering, and a user's own bot."""

import csv
import io
import json
from pathlib import Path

import pytest

import gcs
from gcs.cli import main

POOL = """
cards:
  jab: {cost: 1, target: enemy, do: [attack: 4]}
  good1: &good {cost: 1, target: enemy, do: [attack: 11]}
  good2: *good
  good3: *good
  thunderbolt: {cost: 0, tags: [innate], target: enemy, do: [attack: 99]}
  feather: {cost: 1, tags: [fluff]}
relics:
  cup: {}
items:
  dart: {target: enemy, do: [damage: 1]}
units:
  hero: {hp: 20, gold: 500, deck: {jab: 6}}
encounters:
  gate:
    enemies: [{hp: [15, 45], moves: {hit: [attack: 10]}}]
    rewards: false
  stall:
    enemies: [{hp: 40}]
    rewards: {cards: [good1, feather], energy: false, discount: false}
campaigns:
  trial:
    heroes: {hero: [good1, good2, good3, thunderbolt, feather]}
    encounters: [gate]
  errand:
    player: hero
    drops: {battle: {relics: 1}}
    shop: {cards: 0, relics: 0, items: 1, removes: false}
    acts: [floors: [battles: stall, shop, rest]]
"""
BOT = """
import gcs

class Passive(gcs.GreedyBot):
    def in_battle(self, view):
        return view.legal_actions()[-1]

class Broken(gcs.Bot):
    def in_battle(self, view):
        return 1 / 0

class Cheating(gcs.Bot):
    def in_battle(self, view):
        return gcs.Play(9999)
"""


@pytest.fixture(scope="module")
def content():
    return gcs.loads(POOL, bare=True)


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pool.yaml").write_text(POOL)
    Path("mine.py").write_text(BOT)

    def run(line):
        monkeypatch.setattr("sys.stdin", io.StringIO("Ada\nBo\nend\nend\n"))
        with pytest.raises(SystemExit) as exit:
            main(line.split())
        return exit.value.code or 0, *capsys.readouterr()

    return run


def test_a_planted_overpowered_card_and_a_useless_one_are_both_named(content):
    rows = gcs.simulate(content, "trial", games=150, impact="cards", detail=0)["impact"]
    assert {row["id"]: row["outlier"] for row in rows} == {
        "thunderbolt": "strong",
        "good1": None,
        "good2": None,
        "good3": None,
        "feather": "weak",
    }
    assert all(row["pairs"] == 150 and row["low"] <= row["effect"] <= row["high"] for row in rows)


def test_measuring_impact_leaves_the_other_figures_as_they_were(content, untimed):
    plain = gcs.simulate(content, "trial", games=12)
    measured = gcs.simulate(content, "trial", games=12, impact="cup, items")
    cup, dart = measured.pop("impact")
    assert (cup["id"], cup["effect"], dart["id"]) == ("cup", 0, "dart")
    assert untimed(measured) == untimed(plain)


def test_the_report_names_the_outliers_however_the_work_is_split(cli):
    line = "sim trial --bare --content pool.yaml -n 30 --impact thunderbolt,good1,good2 "
    assert "Outliers: Thunderbolt is strong." in cli(line)[1]
    alone, spread = (json.loads(cli(line + more)[1]) for more in ("--json", "--json --jobs 2"))
    assert alone["impact"] == spread["impact"]
    rows = list(csv.DictReader(io.StringIO(cli(line + "--csv -")[1])))
    assert ("thunderbolt", "strong") in [(row["name"], row["value"]) for row in rows]


def test_an_unknown_thing_or_tag_is_named(cli):
    line = "sim trial --bare --content pool.yaml "
    assert "did you mean 'feather'" in cli(line + "--impact fether")[2]
    assert "did you mean 'fluff'" in cli(line + "--steer fluf")[2]


def picks(report):
    return {row["id"]: (row["offered"], row["taken"]) for row in report["picks"]}


def test_rewards_drops_and_wares_are_counted_once_each(content):
    report = gcs.simulate(content, "errand", games=5)
    assert picks(report) == {"good1": (5, 5), "feather": (5, 0), "cup": (5, 5), "dart": (5, 5)}


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_a_steered_bot_takes_what_has_the_tag(content, bot):
    mild = gcs.loads(POOL.replace("attack: 11", "attack: 5"), bare=True)
    assert picks(gcs.simulate(mild, "errand", bot, 3))["feather"] == (3, 0)
    assert picks(gcs.simulate(mild, "errand", bot, 3, steer="fluff"))["feather"] == (3, 3)


@pytest.mark.parametrize("name", ["mine:Passive", "mine.py:Passive --jobs 2"])
def test_a_users_own_bot_plays_a_batch(cli, name):
    status, out, _ = cli(f"sim trial --bare --content pool.yaml -n 4 --json --bot {name}")
    assert (status, json.loads(out)["win_rate"], json.loads(out)["mean_turns"]) == (0, 0, 2)


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [
        ("clever", 2, "MODULE:CLASS"),
        ("nowhere:Bot", 1, "the bot 'nowhere' cannot be found"),
        ("mine:Pasive", 1, "did you mean 'Passive'"),
        ("mine:gcs", 1, "no subclass of gcs.Bot"),
    ],
)
def test_a_bot_that_cannot_be_had_is_named(cli, name, status, cause):
    found, _, err = cli(f"sim trial --bare --content pool.yaml --bot {name}")
    assert found == status
    assert cause in err


def test_a_users_own_bot_takes_a_seat_and_must_be_named_again_to_resume(cli):
    status, out, _ = cli("duel --bot mine:Passive --journal duel.jsonl --seed 1")
    assert status == 0
    assert "Turn 3: Ada." in out
    assert "--bot2 MODULE:CLASS" in cli("duel --resume duel.jsonl")[2]
    assert cli("duel --resume duel.jsonl --bot2 mine:Passive")[0] == 0


@pytest.mark.parametrize(("name", "cause"), [("Broken", "mine.py:10"), ("Cheating", "chose Play")])
def test_a_failing_bot_in_a_duel_is_told_without_a_traceback(cli, name, cause):
    status, _, err = cli(f"duel --bot1 mine:{name} --seed 1")
    assert status == 1
    assert cause in err
    assert "Traceback" not in err
