"""Sorcery's rulings, as a script of text commands under -testing meets them."""

import io
import json

import pytest

from gcs.cli import main

AIR, EARTH, FIRE = "Air Elemental", "Earth Elemental", "Fire Elemental"


@pytest.fixture
def duel(tmp_path, monkeypatch, capsys):
    """Takes two decks and a script, each as items between commas, and returns the two players."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GCS_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("sys.stdin", io.StringIO(""))

    def play(first, second, script):
        for name, items in (("1.deck", first), ("2.deck", second), ("go", f"Ada, Brin, {script}")):
            (tmp_path / name).write_text("\n".join(items.split(", ")))
        with pytest.raises(SystemExit) as exit:
            main(
                [
                    "duel",
                    "-testing",
                    "-deck1",
                    "1.deck",
                    "-deck2",
                    "2.deck",
                    "-init",
                    "go",
                    "--json",
                ]
            )
        assert exit.value.code == 0
        return json.loads(capsys.readouterr().out.splitlines()[-1])["players"]

    return play


def stats(player):
    return [(minion["attack"], minion["defence"]) for minion in player["board"]]


def test_what_is_unaffordable_goes_ahead_unless_something_else_refuses_it(duel):
    deck = f"{EARTH}, Banish, Master Summoner"
    ada, _ = duel(deck, AIR, "play 1, play 1, play 1 2 1, play 1 1 r")
    assert (ada["magic"], ada["hand"]) == (1, ["Banish", "Master Summoner"])
    ada, _ = duel(deck, AIR, "play 1, play 2, use 2, end, end, use 2")
    assert (ada["magic"], len(ada["board"])) == (0, 5)


def test_draw_stops_at_a_full_hand_and_discard_is_not_the_graveyard(duel):
    deck = ", ".join([AIR] * 5 + [EARTH, FIRE])
    ada, _ = duel(deck, AIR, "draw, discard 1, discard 9, draw, draw")
    assert (ada["hand"], ada["graveyard"]) == ([AIR] * 4 + [EARTH], [])


def test_only_banish_takes_a_ritual(duel):
    deck = "Dark Ritual, Giant Strength, Unsummon, Disenchant"
    ada, _ = duel(deck, AIR, "play 1, play 1 1 r, play 2 1 r, play 3 1 r, play 1 1")
    assert (len(ada["hand"]), ada["magic"], ada["ritual"]["charges"]) == (3, 4, 5)


def test_unsummon_finds_room_where_it_was_itself(duel):
    deck = f"{EARTH}, Giant Strength, Unsummon, " + ", ".join([AIR] * 4)
    ada, _ = duel(deck, AIR, "play 1, play 1 1 1, draw, draw, play 1 1 1, play 5, attack 1")
    assert (ada["hand"], stats(ada), ada["graveyard"]) == ([AIR] * 4, [(4, 4)], [])


def test_a_raised_minion_meets_entry_effects_and_keeps_its_one_defence(duel):
    deck = f"{EARTH}, Banish, Raise Dead, Unsummon, Aura of Power"
    ada, _ = duel(deck, FIRE, "play 1, play 1 1 1, end, play 1, end, play 1")
    assert (ada["board"], ada["graveyard"]) == ([], [EARTH])
    ada, _ = duel(deck, FIRE, "play 1, play 1 1 1, end, play 1, end, play 3, play 1")
    assert (stats(ada), ada["graveyard"]) == ([(5, 1)], [])
    ada, _ = duel(deck, AIR, "play 1, play 1 1 1, play 1, play 1 1 1, play 2")
    assert stats(ada) == [(4, 1)]


def test_each_summoned_minion_meets_standstill_and_feeds_a_bone_golem(duel):
    script = "play 1, play 1, end, play 1, end, use 1"
    ada, brin = duel("Master Summoner, Bone Golem", "Standstill", script)
    assert (stats(ada), ada["graveyard"]) == ([(2, 3), (3, 5), (1, 1)], [AIR, AIR])
    assert brin["ritual"] == {"name": "Standstill", "charges": 0}


def test_a_bone_golem_grows_by_what_it_outlives(duel):
    script = "play 1, play 1 1 1, end, play 1, end, attack 1 1"
    ada, brin = duel("Bone Golem, Enrage", "Novice Pyromancer", script)
    assert (ada["board"][0]["name"], brin["graveyard"]) == ("Bone Golem", ["Novice Pyromancer"])
    ada, brin = duel(
        "Bone Golem", f"{AIR}, Giant Strength, Blizzard", "play 1, end, play 1, play 2, play 1"
    )
    assert stats(ada) == [(2, 2)]


def test_a_pyromancer_can_burn_itself_and_looking_costs_nothing(duel):
    script = (
        "play 1, end, end, inspect 1, inspect 4, hand, board, help, use 1, use 1 1 1, quit, end"
    )
    ada, brin = duel("Novice Pyromancer", AIR, script)
    assert (ada["graveyard"], ada["magic"], brin["magic"]) == (["Novice Pyromancer"], 3, 4)


def test_the_testing_commands_draw_and_discard(duel):
    ada, _ = duel(", ".join([AIR] * 5 + [EARTH]), AIR, "discard 1, draw")
    assert ada["hand"] == [AIR] * 4 + [EARTH]
