import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.run.script import unparse

CONTENT = gcs.loads(
    """
cards:
  jab: {cost: 2, target: enemy, do: [attack: 5]}
  rest: {cost: 0, do: [lose_hp: 4]}
  prize: {cost: 1, do: [armor: 1]}
  other: {cost: 1, do: [armor: 2]}
encounters:
  easy:
    enemies: [hp: 5]
    rules: {shuffle: false}
    rewards: {cards: {prize: 5, other: 1}, offer: 2, energy: {amount: 2, every: 3}}
  stingy:
    player: {hp: 9, deck: [rest], triggers: [{when: battle_start, do: [destroy: foes]}]}
    enemies: [hp: 5]
    rewards: {energy: false}
campaigns:
  trip:
    player: {hp: 10, deck: [jab, jab, rest]}
    encounters: [easy, easy, easy]
""",
    bare=True,
)


def played(*lines, id="trip"):
    run = gcs.Run(CONTENT, id, seed=3)
    run.start()
    for line in lines:
        run.apply(parse_line(run, line))
    return run


def test_the_battle_stays_won_while_the_reward_is_open():
    run = played("play rest", "play jab enemy1")
    assert (run.stage, run.battle.phase, run.hp) == ("reward", "BattleWon", 6)
    card, _, discount = run.rewards
    assert sorted(face.id for face in card.options) == ["other", "prize"]
    assert [face.id for face in discount.options] == ["jab", "jab"]
    assert len(run.legal_actions()) == 6


def test_hp_and_a_new_card_carry_over():
    run = played("play rest", "play jab enemy1", "choose card prize")
    assert (run.floor, run.battle.player.hp, run.battle.player.max_hp) == (2, 6, 10)
    assert [card.id for card in run.battle.hand] == ["jab", "jab", "rest", "prize"]


def test_each_energy_reward_covers_the_next_turn_of_its_cycle():
    run = played(*["play jab enemy1", "choose energy"] * 2)
    energies = []
    for _ in range(5):
        energies.append(run.battle.energy)
        run.apply(gcs.EndTurn())
    assert energies == [5, 5, 3, 5, 5]


def test_a_discount_is_for_that_copy_only():
    run = played("play jab enemy1", "choose discount jab")
    assert sorted(card.cost for card in run.battle.hand if card.id == "jab") == [1, 2]


def test_a_reward_with_nothing_to_offer_says_why():
    run = played(id="stingy")
    assert all(offer.unavailable for offer in run.rewards)
    assert run.legal_actions() == [gcs.TakeReward("skip")]
    with pytest.raises(gcs.Refused, match="still costs"):
        run.apply(gcs.TakeReward("discount"))


def test_a_run_ends_in_victory_or_defeat():
    won = played(*["play jab enemy1", "choose skip"] * 3)
    lost = played("play rest", "end", "play rest", "end", "play rest")
    assert (won.stage, won.legal_actions(), lost.stage, lost.hp) == ("victory", [], "defeat", 0)


def test_a_fork_of_a_run_is_its_own():
    run = played("play jab enemy1")
    copy = run.fork()
    copy.apply(gcs.TakeReward("card", 0))
    assert (run.stage, run.battle.phase, len(run.deck)) == ("reward", "BattleWon", 3)
    assert (copy.stage, len(copy.deck)) == ("battle", 4)


def test_every_legal_command_can_be_written_as_a_line():
    for run in (played(), played("play jab enemy1")):
        assert [
            parse_line(run, unparse(run._state, one)) for one in run.legal_actions()
        ] == run.legal_actions()


RICHER = gcs.loads(
    """
cards:
  jab: {cost: 2, target: enemy, do: [attack: 5], upgrade: {do: [attack: 8]}}
  prod: {cost: 1, target: enemy, do: [attack: 5]}
encounters:
  easy:
    enemies: [{hp: 5}]
    rules: {shuffle: false, draw_per_turn: 2, starting_hand: 2}
    rewards:
      energy: {every: 2, draw: 1}
      discount: {upgrade: true, from: deck.where(it.current_cost > 1)}
campaigns:
  trip: {player: {hp: 10, deck: [jab, prod, prod, prod]}, encounters: [easy, easy, easy]}
""",
    bare=True,
)


def after_a_richer_fight(*lines):
    run = gcs.Run(RICHER, "trip", seed=3)
    run.start()
    for line in ("play prod enemy1", *lines):
        run.apply(parse_line(run, line))
    return run


def test_a_discount_may_upgrade_and_be_kept_to_some_cards():
    offer = after_a_richer_fight().rewards[2]
    assert [face.id for face in offer.options] == ["jab"]
    assert [(face.id, face.cost) for face in offer.becomes] == [("jab+", 1)]
    run = after_a_richer_fight("choose discount jab")
    assert [(card.id, card.cost) for card in run.battle.hand] == [("jab+", 1), ("prod", 1)]
    run.apply(parse_line(run, "play prod enemy1"))
    assert run.rewards[2].unavailable == "No card that it can go on still costs anything."


def test_the_energy_reward_may_draw_and_says_what_the_hero_has():
    run = after_a_richer_fight("choose energy")
    assert (run.battle.energy, len(run.battle.hand)) == (4, 3)
    run.apply(gcs.EndTurn())
    assert (run.battle.energy, len(run.battle.hand)) == (3, 2)
    run = after_a_richer_fight("choose energy", "play prod enemy1")
    assert run.rewards[1].text.endswith("Turns 1 to 3 now give 4/3/4, and would give 4/4/4.")


@pytest.mark.parametrize("upgrade", ["true", "false"])
def test_a_discount_leaves_the_card_that_its_offer_showed(upgrade):
    text = f"""
cards:
  jab: {{cost: 3, values: {{n: 5}}, do: [armor: n], upgrade: {{cost: 2, values: {{n: 8}}}}}}
  plain: {{cost: 2, do: [armor: 1]}}
encounters:
  e:
    player: {{hp: 9, deck: [jab, plain], triggers: [{{when: battle_start, do: [destroy: foes]}}]}}
    enemies: [hp: 5]
    rewards: {{discount: {{upgrade: {upgrade}}}}}
"""
    run = gcs.Run(gcs.loads(text, bare=True), "e")
    run.start()
    offer = next(one for one in run.observe().run.rewards if one.kind == "discount")
    assert len(offer.becomes) == 2
    for option, shown in enumerate(offer.becomes):
        taken = run.fork()
        taken.apply(gcs.TakeReward("discount", option))
        assert shown._replace(uid=0) in [one._replace(uid=0) for one in taken.observe().run.deck]
