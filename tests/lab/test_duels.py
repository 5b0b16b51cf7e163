import csv
import io
import json

import pytest

import gcs
from gcs.journal import open_journal

RULES = """
rulesets:
  brawl:
    hero: {hp: 10, deck: [ox, ox, ox, ox]}
    rules: {starting_hand: 2, draw_per_turn: 1, discard_hand: false, empty_deck: nothing}
    cards: [ox, pebble, keg]
cards:
  ox: {cost: 1, minion: {attack: 3, hp: 3}}
  pebble: {cost: 1, tags: [unplayable]}
  keg: {cost: 0, do: [{damage: 99, to: foes}, {damage: 99, to: self}]}
encounters:
  bout: {ruleset: brawl}
"""


@pytest.fixture
def decks(sim, tmp_path):
    (rules := tmp_path / "brawl.yaml").write_text(RULES)

    def compare(first, second, *words):
        files = [tmp_path / f"{card}.deck" for card in (first, second)]
        for file in files:
            file.write_text(f"{file.stem}\n" * 4)
        named = ("--deck1", files[0], "--deck2", files[1], "--rules", "brawl")
        return sim("--content", rules, *named, "--max-turns", 30, *words)

    return compare


def test_each_deck_takes_each_seat_for_half_the_games(decks, untimed):
    status, out, _ = decks("pebble", "ox", "-n", 11, "--json")
    report = json.loads(out)
    assert (status, report["deck1_wins"], report["deck2_wins"]) == (0, 0, 11)
    assert (report["first_seat_wins"], report["second_seat_wins"]) == (5, 6)
    assert report["intervals"]["deck2_win_rate"] == [pytest.approx(0.7412, abs=1e-3), 1]
    assert report["first_seat_advantage"] == pytest.approx(-1 / 11)
    spread = json.loads(decks("pebble", "ox", "-n", 11, "--json", "--jobs", 2)[1])
    assert untimed(spread) == untimed(report)


def test_ties_and_stalemates_are_nobodys_wins(decks):
    assert "0 ties, 4 stalemates" in decks("pebble", "pebble", "-n", 4)[1]
    table = csv.DictReader(
        io.StringIO(decks("keg", "keg", "-n", 4, "--bot", "random", "--csv", "-")[1])
    )
    figures = {row["figure"]: row["value"] for row in table}
    assert (figures["ties"], figures["deck1_wins"], figures["deck2_wins"]) == ("4", "0", "0")


def test_faults_are_named(decks):
    status, _, err = decks("oxx", "ox")
    assert status
    assert "oxx.deck:1" in err
    assert "cannot be used together" in decks("ox", "ox", "cave")[2]


def test_a_duel_encounter_is_played_from_both_seats(sim, tmp_path):
    (rules := tmp_path / "brawl.yaml").write_text(RULES)
    journal = tmp_path / "worst.jsonl"
    status, out, _ = sim("bout", "--content", rules, "-n", 4, "--json", "--journal", journal)
    report = json.loads(out)
    assert (status, report["errors"], report["stalemates"], report["battles"]) == (0, 0, 0, 4)
    assert '"end"' in journal.read_text()


def test_a_sweep_and_a_layer_are_counted_for_the_deck_and_not_for_the_seat(decks, tmp_path):
    sweep = "cards.ox.minion.attack=0,10"
    rows = json.loads(decks("pebble", "ox", "-n", 6, "--json", "--sweep", sweep)[1])["sweep"]
    assert [(row["value"], row["deck2_wins"]) for row in rows] == [("0", 0), ("10", 6)]
    assert "deck 1 wins" in decks("pebble", "ox", "-n", 6, "--sweep", sweep)[1]

    layer = tmp_path / "layer.yaml"
    layer.write_text("cards: {pebble: {cost: 0, minion: {attack: 10, hp: 50}}}")
    report = json.loads(decks("pebble", "ox", "-n", 6, "--json", "--compare", layer)[1])
    difference = report["difference"]
    assert (difference["deck1_win_rate"], difference["deck2_win_rate"]) == (1, -1)
    assert "changed" in decks("pebble", "ox", "-n", 6, "--compare", layer)[1]


def test_deck_1s_worst_duel_is_written_as_a_journal(decks, tmp_path):
    assert decks("pebble", "ox", "-n", 4, "--journal", tmp_path / "duel.jsonl")[0] == 0
    last = open_journal(tmp_path / "duel.jsonl").records[-1]
    assert (last.over, last.snapshot.phase) == (True, gcs.BattlePhase.BATTLE_LOST)
