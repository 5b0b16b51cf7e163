"""Rests, shops, rewards and drops run on the engine, so hooks, triggers and listeners see them."""

import pytest

import gcs
from gcs import events
from gcs.api.internals import parse_line
from gcs.journal import Session, open_journal, verify

CONTENT = gcs.loads(
    """
cards:
  jab: {cost: 1, target: enemy, do: [attack: 6], upgrade: {do: [attack: 9]}}
  prick: {cost: 0, do: [lose_hp: 50]}
  prize: {cost: 1, do: [armor: 3]}
relics:
  balm: {rarity: special, hooks: {healing: {multiply: 2}}}
  curse: {rarity: special, hooks: {healing: {at_most: 0}}}
  tithe: {rarity: special, triggers: [{when: healed, do: [gold: event.amount]}]}
  spite: {rarity: special, triggers: [{when: healed, do: [lose_hp: 500]}]}
  dream:
    rarity: special
    triggers: [{when: healed, do: [choose_one: [{name: Rich, do: [gold: 7]}, [max_hp: 1]]]}]
  bead: {}
  pebble: {}
units:
  plain: &hero {hp: 100, gold: 500, deck: [prick, jab]}
  balm: {<<: *hero, relics: [balm]}
  curse: {<<: *hero, relics: [curse]}
  tithe: {<<: *hero, relics: [tithe]}
  spite: {<<: *hero, relics: [spite]}
  dream: {<<: *hero, relics: [dream]}
encounters:
  rat: {enemies: [hp: 1], rules: {shuffle: false}, rewards: {cards: [prize]}}
campaigns:
  trip:
    player: plain
    rest: {heal: 10}
    drops: {battle: {gold: 20, relics: 1}}
    acts:
      - floors: [battles: rat, rest, shop]
      - {name: Uphill, heal: 50, floors: [battles: rat]}
""",
    bare=True,
)
WIN = ("play prick", "play jab enemy1")
TO_REST = (*WIN, "choose skip", "choose rest")
TO_SHOP = (*TO_REST, "choose leave", "choose shop")


def after(*lines, hero="plain"):
    """The run, and the events of the last line."""
    run, received = gcs.Run(CONTENT, "trip", hero=hero), []
    run.start()
    run.on(events.Event, received.append)
    for line in lines:
        received.clear()
        run.apply(parse_line(run, line))
    assert [event.id for event in received] == list(range(len(received)))
    return run, received


def tree(received):
    """Each event between battles, with the kinds of those directly below it."""
    return [
        (type(root).__name__, [type(one).__name__ for one in received if one.cause == root.id])
        for root in received
        if isinstance(root, events.RunEvent) and not isinstance(root, events.StageChanged)
    ]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (WIN, [("DropsCollected", ["GoldChanged", "RelicGained"])]),
        ((*WIN, "choose card prize"), [("RewardTaken", ["DeckChanged"])]),
        ((*WIN, "choose energy"), [("RewardTaken", ["EnergyBoosted"])]),
        ((*WIN, "choose discount jab"), [("RewardTaken", ["CardChanged", "DeckChanged"])]),
        (TO_REST, [("StopEntered", [])]),
        ((*TO_REST, "choose heal"), [("OptionChosen", ["Healed"])]),
        ((*TO_REST, "choose upgrade jab"), [("OptionChosen", ["CardChanged", "DeckChanged"])]),
        ((*TO_SHOP, "choose 1"), [("OptionChosen", ["GoldChanged", "DeckChanged"])]),
        ((*TO_SHOP, "choose 2"), [("OptionChosen", ["GoldChanged", "RelicGained"])]),
        ((*TO_SHOP, "choose remove jab"), [("OptionChosen", ["GoldChanged", "DeckChanged"])]),
        ((*TO_SHOP, "choose leave"), [("OptionChosen", []), ("ActStarted", ["Healed"])]),
    ],
)
def test_every_change_between_battles_raises_its_events(lines, expected):
    assert tree(after(*lines)[1]) == expected


@pytest.mark.parametrize(("hero", "healed"), [("plain", 10), ("balm", 20)])
def test_a_healing_hook_changes_a_rest_and_the_menu_says_so(hero, healed):
    run, _ = after(*TO_REST, hero=hero)
    assert run.menu.items[0].text == f"Heal {healed} HP."
    run, received = after(*TO_REST, "choose heal", hero=hero)
    assert (run.hp, run.news) == (50 + healed, (f"You gain {healed} HP.",))
    assert received[1].terms[0][:3] == ("base", 10, "10% of max HP")


def test_a_hero_who_heals_no_hp_may_sleep_and_heals_none():
    assert after(*TO_REST, hero="curse")[0].menu.items[0].text == "Heal 0 HP."
    run, received = after(*TO_REST, "choose heal", hero="curse")
    assert (run.hp, run.stage, tree(received)) == (50, "map", [("OptionChosen", [])])


def test_a_hero_at_full_hp_cannot_sleep():
    assert after(*TO_REST[1:])[0].menu.items[0].unavailable


@pytest.mark.parametrize(
    ("hero", "hp", "gold"), [("plain", 75, 520), ("balm", 100, 520), ("tithe", 75, 545)]
)
def test_hooks_and_triggers_apply_to_the_heal_between_acts(hero, hp, gold):
    run, _ = after(*TO_SHOP, "choose leave", hero=hero)
    assert (run.act, run.stage, run.hp, run.gold) == (2, "map", hp, gold)
    assert run.stats.gold_earned == gold - 500


@pytest.mark.parametrize("lines", [(*TO_REST, "choose heal"), (*TO_SHOP, "choose leave")])
def test_a_trigger_can_end_the_run_outside_a_battle(lines):
    run, _ = after(*lines, hero="spite")
    assert (run.stage, run.hp, run.legal_actions()) == ("defeat", 0, [])


@pytest.mark.parametrize(
    ("lines", "hp"), [((*TO_REST, "choose heal"), 60), ((*TO_SHOP, "choose leave"), 75)]
)
def test_a_choice_that_a_heal_opens_is_asked_saved_and_resumed(lines, hp, tmp_path):
    with Session.journalled(gcs.Run(CONTENT, "trip", hero="dream"), tmp_path / "run") as session:
        for line in lines:
            session.send(parse_line(session.run, line))
        assert session.run.stage == "event"
    with Session.resume(tmp_path / "run") as session:
        assert [item.name for item in session.run.menu.items] == ["Rich", "Option 2"]
        session.send(parse_line(session.run, "choose rich"))
        run = session.run
        assert (run.stage, run.hp, run.gold) == ("map", hp, 527)
    records = open_journal(tmp_path / "run").records
    assert tree(records[-1].events) == [("OptionChosen", ["StepRan"])]
    assert verify(tmp_path / "run") == len(records)


def test_a_battle_won_through_its_own_facade_leads_to_the_reward():
    run, _ = after()
    battle = run.battle
    assert battle.try_play_card(battle.hand[1], battle.enemies[0])
    assert (run.stage, run.gold) == ("reward", 520)
