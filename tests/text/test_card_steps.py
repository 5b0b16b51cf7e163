from gcs.lab.scenarios import run_scenario
from gcs.loading import loads

CONTENT = """
cards:
  unleash: {cost: 0, do: [play: all]}
  purge: {cost: 0, do: [exhaust: all]}
  jab: {cost: 1, target: enemy, do: [attack: 6]}
  stretch: {cost: 0, tags: [power], hooks: {hand_max: {add: hand_max / 2}}}
scenarios:
  a card that has left the hand by its turn is not played:
    encounter: {player: {hp: 9, deck: [unleash, jab, purge, jab]}, enemies: [{hp: 50}]}
    script: [play unleash, expect: {enemy1.hp: 44, exhaust_pile: [jab]}]
  a hook on the hand limit reads the rule:
    encounter: {player: {hp: 9, deck: [stretch]}, enemies: [{hp: 50}]}
    script: [play stretch, expect: {hand_max: 15}]
"""


def test_edges_of_the_card_steps():
    content = loads(CONTENT, bare=True)
    assert [run_scenario(content, one) for one in content.scenarios.values()] == [[], []]
