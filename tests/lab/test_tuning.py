"""`gcs tune`, on fights whose answers can be worked out by hand."""

import json
from pathlib import Path

import pytest

import gcs
from gcs.cli import main

# The ogre hits for 1 to 100 and leaves, so a hero with N HP wins (N - 1)% of the time.
FIGHT = """
units:
  hero: {hp: 10, deck: [wait], hooks: {damage_taken: {multiply: 1}}}
  ogre: {hp: 9, moves: {smash: [attack: "roll(1, 100)", flee: self]}}
  post: {hp: 9, moves: {hit: [attack: "abs(self.hp - 50)", flee: self]}}
cards:
  wait: {cost: 9}
encounters:
  bridge: {player: hero, enemies: [ogre]}
  valley: {player: {unit: hero, hp: 200}, enemies: [post]}
"""


@pytest.fixture
def tune(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fight.yaml").write_text(FIGHT)

    def run(line):
        with pytest.raises(SystemExit) as exit:
            main(["tune", "--bare", "--content", "fight.yaml", "--bot", "random", *line.split()])
        return exit.value.code or 0, *capsys.readouterr()

    return run


@pytest.mark.parametrize("seed", [1, 5001, 10001])
def test_it_finds_the_value_and_spends_its_games_near_it(tune, seed):
    line = f"bridge --vary units.hero.hp=1..1000 --for win_rate=0.6 --json -n 2400 --seed {seed}"
    status, out, _ = tune(line)
    report = json.loads(out)
    assert status == 0
    assert abs(report["value"] - 61) <= 5
    near = sum(row["games"] for row in report["response"] if abs(row["value"] - 61) < 20)
    assert near > report["games"] / 3
    assert report["games"] <= 2400
    assert report["confirmation"]["seed"] >= seed + report["games"] - 600


def test_a_falling_measure_a_percentage_and_decimals(tune):
    field = "units.hero.hooks.damage_taken.multiply"
    report = json.loads(tune(f"bridge --vary {field}=0.05..1.00 --for win_rate=50% --json")[1])
    assert report["value"] == pytest.approx(0.2, abs=0.03)


def test_a_measure_that_passes_the_target_and_turns_back(tune):
    report = json.loads(tune("valley --vary units.post.hp=1..100 --for mean_hp_lost=12 --json")[1])
    assert (report["value"], report["confirmation"]["mean_hp_lost"]) == (38, 12)


def test_a_target_out_of_reach_is_told_and_nothing_is_written(tune):
    status, out, _ = tune("bridge --vary units.hero.hp=1..30 --for win_rate=0.9 --write out.yaml")
    assert status == 1
    assert "No value from 1 to 30 can reach win_rate 90.0%" in out
    assert not Path("out.yaml").exists()


def test_the_layer_that_is_written_gives_the_result_and_is_never_overwritten(tune):
    line = "valley --vary units.post.hp=50..100 --for mean_hp_lost=12 --write out.yaml"
    status, out, _ = tune(line)
    assert status == 0
    assert "units.post.hp = 62 gives 12.00" in out
    assert "●" in out
    content = gcs.load("fight.yaml", "out.yaml", bare=True)
    assert gcs.simulate(content, "valley", games=2)["mean_hp_lost"] == 12
    assert "already exists" in tune(line)[2]


def test_the_answer_does_not_depend_on_the_workers(tune):
    line = "bridge --vary units.hero.hp=1..100 --for win_rate=0.3 --json -n 100"
    assert tune(line)[1] == tune(f"{line} --jobs 2")[1]


@pytest.mark.parametrize(
    ("vary", "goal", "status", "cause"),
    [
        ("units.hero.hp=5", "win_rate=0.5", 2, "FROM..TO"),
        ("units.hero.hp=1..9", "winrate=0.5", 2, "did you mean 'win_rate'"),
        ("units.hero.hp=1..9", "win_rate=60", 2, "write 60%"),
        ("units.heor.hp=1..9", "win_rate=0.5", 1, "did you mean 'hero'"),
        ("units.hero.hp=0..9", "win_rate=0.5", 1, "fight.yaml:3"),
    ],
)
def test_a_mistake_is_named(tune, vary, goal, status, cause):
    found, _, err = tune(f"bridge --vary {vary} --for {goal}")
    assert found == status
    assert cause in err
