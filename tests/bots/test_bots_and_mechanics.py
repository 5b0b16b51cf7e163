"""The bots use items, resources and zones without knowing any by name."""

from pathlib import Path

import pytest

import gcs
from gcs.bots import BOTS

EXAMPLES = Path(__file__).parents[2] / "examples"
KIT = """
resources: {sap: {}}
zones: {grove: {slots: 3}}
items:
  bomb: {target: enemy, do: [damage: 10]}
  salve: {between_battles: true, do: [heal: 15]}
cards:
  tap: {cost: 1, do: [sap: 2]}
  spear: {cost: {sap: 2}, target: enemy, do: [attack: 20]}
  plant: {cost: 3, do: [{add_card: thorn, pile: grove}]}
  thorn: {cost: 0, triggers: [{when: turn_start, in: grove, do: [{damage: 3, to: foes}]}]}
  nick: {cost: 3, target: enemy, do: [attack: 4]}
"""
SKILLED = pytest.mark.parametrize("bot", ["greedy", "search"])


def started(player, enemy):
    fight = f"{{enemies: [{enemy}], rewards: false}}"
    campaign = f"{{player: {player}, acts: [floors: [battles: [{fight}], rest, rest]]}}"
    run = gcs.Run(gcs.loads(f"{KIT}campaigns: {{c: {campaign}}}", bare=True), "c")
    run.start()
    return run


def turn_of(bot, run):
    bot, lines = BOTS[bot](0), []
    while run.stage == "battle" and "end" not in lines:
        command = bot.in_battle(run.view().battle)
        lines.append(next(one.line for one in run.observe().actions if one.command == command))
        run.apply(command)
    return [" ".join(line.split()[:2]) for line in lines]


@SKILLED
@pytest.mark.parametrize(("hp", "blow", "first"), [(90, 1, "end"), (10, 30, "item bomb")])
def test_an_item_is_kept_until_it_is_needed(bot, hp, blow, first):
    run = started("{hp: 20, items: [bomb]}", f"{{hp: {hp}, moves: {{hit: [attack: {blow}]}}}}")
    assert turn_of(bot, run)[0] == first


@SKILLED
def test_a_resource_is_gathered_and_spent(bot):
    run = started("{hp: 20, deck: [spear, tap]}", "{hp: 90}")
    assert turn_of(bot, run) == ["play tap", "play spear", "end"]


@SKILLED
def test_a_card_that_works_from_a_zone_beats_a_small_hit_in_a_long_fight(bot):
    assert turn_of(bot, started("{hp: 20, deck: [nick, plant]}", "{hp: 90}"))[0] == "play plant"


@SKILLED
@pytest.mark.parametrize(("hp", "is_used"), [(10, True), (58, False)])
def test_a_healing_item_is_used_on_the_map_only_when_it_is_not_wasted(bot, hp, is_used):
    run = started(f"{{hp: {hp}, max_hp: 60, items: [salve], deck: [nick]}}", "{hp: 1}")
    run.battle.try_play_card(run.battle.hand[0], run.battle.enemies[0])
    run.apply(gcs.TakeReward("skip"))
    assert isinstance(BOTS[bot](0).between_battles(run.view()), gcs.UseItem) == is_used


@pytest.mark.parametrize("name", ["tideline", "belfry"])
def test_greedy_beats_random_at_an_example_game(name):
    content = gcs.load(EXAMPLES / name, bare=True)
    random, greedy = (gcs.simulate(content, name, bot, 6) for bot in ("random", "greedy"))
    assert greedy["mean_hp_lost"] < random["mean_hp_lost"]


TRIED = """
statuses:
  hollow: {kind: buff, triggers: [{when: turn_end, do: [lose_hp: 4]}]}
  tough: {kind: neutral, hooks: {attack_taken: {add: -5}}}
relics:
  leech: {triggers: [{when: turn_end, do: [lose_hp: 3]}]}
  plume: {triggers: [{when: turn_end, do: [armor: 1]}]}
  wall: {triggers: [{when: turn_end, do: [armor: 9]}]}
items:
  squib: {target: enemy, do: [damage: 2]}
  keg: {target: enemy, do: [damage: 40]}
cards:
  wait: {cost: 1, do: [armor: 1]}
  gift: {cost: 1, do: [apply: hollow]}
  harden: {cost: 3, do: [apply: tough]}
  guard: {cost: 3, do: [armor: 6]}
  drain: {cost: 1, tags: [power], triggers: [{when: turn_end, do: [lose_hp: 2]}]}
"""
BITER = "{hp: 200, moves: {bite: {do: [attack: 9]}}}"


def with_tried_things(deck, floors="[battles: [fight]]", more=""):
    campaign = f"{{player: {{hp: 90, deck: {deck}}}, acts: [floors: {floors}]}}"
    rest = f"encounters: {{fight: {{enemies: [{BITER}]}}}}\ncampaigns: {{c: {campaign}}}\n{more}"
    run = gcs.Run(gcs.loads(TRIED + rest, bare=True), "c")
    run.start()
    return run


@SKILLED
@pytest.mark.parametrize("harmful", ["gift", "drain"])
def test_a_buff_or_a_power_that_does_harm_is_not_played(bot, harmful):
    assert turn_of(bot, with_tried_things(f"[{harmful}, wait]")) == ["play wait", "end"]


@SKILLED
def test_a_status_that_is_called_neutral_is_valued_by_what_it_does(bot):
    assert turn_of(bot, with_tried_things("[guard, harden]")) == ["play harden", "end"]


@SKILLED
@pytest.mark.parametrize(
    ("step", "offered", "best"),
    [
        ("gain_relic", ["leech", "plume", "wall"], "wall"),
        ("gain_relic", ["leech"], "nothing"),
        ("gain_item", ["squib", "keg"], "keg"),
    ],
)
def test_relics_and_items_are_chosen_by_what_they_do(bot, step, offered, best):
    options = [f"{id}: {{do: [{step}: {id}]}}" for id in offered] + ["nothing: {}"]
    event = f"events: {{stall: {{options: {{{', '.join(options)}}}}}}}"
    for seed in range(3):
        run = with_tried_things("[wait]", "[events: [stall], battles: [fight]]", event)
        player = BOTS[bot](seed)
        if run.stage == "map":
            run.apply(player.between_battles(run.view()))
        command = player.between_battles(run.view())
        assert run.menu.item(command.options[0]).name.lower() == best
