"""Small rules that a scenario cannot see."""

import gcs
from gcs.events import EnergyChanged

CONTENT = gcs.loads(
    """
relics: {ring: {}, bell: {}, cord: {}}
cards:
  jab: {cost: 0, target: enemy, do: [attack: 5]}
  rummage: {cost: 0, do: [{gain_relic: random, offer: 3}]}
encounters:
  yard:
    player: {hp: 9, deck: [jab, rummage]}
    enemies: [hp: 5]
    rules: {shuffle: false}
    rewards: {energy: {every: 2}}
campaigns:
  trip: {encounters: [yard, yard]}
""",
    bare=True,
)


def choosing_a_relic():
    battle = gcs.Battle(CONTENT, "yard")
    battle.start()
    battle.try_play_card(battle.hand[1])
    return battle


def test_every_relic_on_offer_can_be_taken():
    battle, taken = choosing_a_relic(), set()
    for answer in battle.legal_actions():
        fork = battle.fork()
        fork.apply(answer)
        taken |= {relic.id for relic in fork.player.relics}
    assert taken == {"ring", "bell", "cord"}


def test_closing_a_battle_closes_its_open_choice():
    battle = choosing_a_relic()
    battle.close()
    assert (battle.choice, battle.legal_actions()) == (None, [])


def test_an_energy_reward_is_named_on_its_turns_and_on_no_others():
    run, changes = gcs.Run(CONTENT, "trip"), []
    run.start()
    run.apply(gcs.Play(run.battle.hand[0].uid, run.battle.enemies[0].uid))
    run.on(EnergyChanged, changes.append)
    run.apply(gcs.TakeReward("energy"))
    run.apply(gcs.EndTurn())
    first, _, second = ([(term.value, term.label) for term in one.terms] for one in changes)
    assert first == [(3, "energy_per_turn"), (1, "energy reward")]
    assert second == [(3, "energy_per_turn")]
