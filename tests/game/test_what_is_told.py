"""The bundled game tells a player what will happen, and what has."""

import pytest

import gcs
from gcs.content import bundled
from gcs.controller import Controller
from gcs.journal import Session
from gcs.text.intents import intent_arithmetic
from gcs.text.rules import unit_text

GAME = gcs.loads(
    """
cards:
  smite: {cost: 0, target: enemy, do: [damage: 120]}
  pause: {cost: 0}
  fall: {cost: 0, do: [lose_hp: 50]}
units:
  tester: {hp: 50, deck: [smite, pause, fall], relics: [poor_box, tally_stick, barleycorn]}
encounters:
  beans:
    player: {hp: 50, statuses: {edge: 2}, deck: [runner_beans, the_last_sheaf]}
    enemies: [{hp: 99}]
  court: {player: {hp: 99, deck: [smite]}, enemies: [straw_king]}
  rats: {player: tester, enemies: [granary_rat, granary_rat, granary_rat]}
  post: {player: tester, enemies: [{hp: 5}]}
campaigns:
  lane:
    heroes: {tester: [pause]}
    acts: [{battles: [post], floors: [battle, battle]}]
"""
)


def playing(id, *lines, seed=1):
    controller = Controller(Session(gcs.Run(GAME, id, seed)))
    for line in lines:
        controller.send(controller.parse(line))
    return controller


@pytest.mark.parametrize(("id", "size"), [("runner_beans", 5), ("the_last_sheaf", 17)])
def test_a_card_with_its_own_text_hits_for_what_it_says(id, size):
    controller = playing("beans")
    card = next(card for card in controller.observe().battle.own.hand if card.id == id)
    assert card.text.startswith(f"Deal {size} damage")
    lines = controller.send(controller.parse(f"play {id} enemy1")).lines
    assert lines[1] == f"Hero hits Enemy for {size}."


def test_an_enemy_tells_of_its_interrupt_until_it_is_spent():
    warning = "Once, when it has at most 45 HP, it switches to Go Up In Flames."
    assert warning in playing("court").observe().battle.enemies[0].text
    king = playing("court", "play smite enemy1").observe().battle.enemies[0]
    assert (king.hp, king.intent.name) == (45, "Go Up In Flames")
    king = playing("court", "play smite enemy1", "end").observe().battle.enemies[0]
    assert king.text.startswith("Stuff Himself: Heals 10 HP for each ally.")


def test_an_interrupts_own_text_replaces_the_generated_sentence():
    content = gcs.load()
    assert unit_text(content, content.units["tusker"]).startswith("Take 20 HP from it on the turn")


def test_an_enemy_tells_of_the_moves_that_are_in_its_text_and_of_no_others():
    rat = playing("rats").observe().battle.enemies[0]
    assert rat.text.endswith("to Squeal. Swarm: Deals 6 damage, plus 1 for each rat ally.")


def test_fewer_than_ten_bundled_definitions_have_text_that_could_drift_from_their_rules():
    written = [
        line
        for folder in bundled.folders()
        for path in folder.rglob("*.yaml")
        for line in path.read_text("utf-8").splitlines()
        # The palette has a colour called `text`.
        if line.lstrip().startswith("text:") and path.name != "game.yaml"
    ]
    assert 0 < len(written) < 10


def test_an_intents_arithmetic_is_in_words():
    rats = playing("rats").observe().battle.enemies
    rat = next(rat for rat in rats if rat.intent.name == "Swarm")
    assert intent_arithmetic(rat.intent, rat.uid) == ["8 base (6, plus 1 for each rat ally)"]


def test_all_the_gold_from_a_win_is_told():
    controller = playing("lane", "play smite enemy1")
    dropped = controller.observe().run.gold - 15
    assert controller.news() == ["Poor Box: Gained 15 gold.", f"You gain {dropped} gold."]


def test_a_relic_shows_its_count_and_that_it_is_spent_in_and_between_battles():
    def counters():
        return [relic.counter for relic in controller.session.run.relics]

    controller = playing("lane")
    assert counters() == ["", "0/9", ""]
    controller.send(controller.parse("play fall"))
    assert counters() == ["", "1/9", "spent"]
    controller.send(controller.parse("play smite enemy1"))
    assert controller.observe().stage == "reward"
    assert counters()[2] == "spent"
