"""The ledger, when a forecast hedges, and which rolls it shows."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from forecast_oracle import audit, faults_in_forecast
from generated_content import generated_content

import gcs
from gcs.bots.hint import hint
from gcs.text.ledger import caveat, forecast_rows, hp_change, ledger_items

CARDS = """
statuses:
  rot: {kind: debuff, triggers: [{when: turn_start, do: [lose_hp: stacks]}]}
  soul: {kind: buff, triggers: [{before: died, spend: 1, do: [cancel: true]}]}
relics:
  seed: {triggers: [{before: died, limit: 1, per: run, do: [heal: 20]}]}
  sieve: {triggers: [{when: card_drawn, if: event.card.tag.junk, do: [armor: 3, draw: 1]}]}
cards:
  stone: {cost: 0}
  dear: {cost: 3}
  junk: {cost: 0, tags: [junk, unplayable]}
  brace: {cost: 1, do: [armor: 5]}
  thorn: {tags: [unplayable], triggers: [{when: card_drawn, of: this, do: [lose_hp: 3]}]}
  ember: {tags: [unplayable], triggers: [{when: turn_end, do: [lose_hp: 2]}]}
  debt: {values: {price: 4}, do: [{delay: 1, at: turn_start, do: [lose_hp: price]}]}
  omen: {do: [{delay: 1, at: turn_start, do: [{if: this in hand, lose_hp: 9}]}]}
units:
  crow: {hp: 9, moves: {peck: [attack: 4]}}
  post: {hp: 99}
"""


def started(player, enemies="post", rules="", seed=0):
    text = f"{CARDS}encounters: {{it: {{player: {{{player}}}, enemies: [{enemies}], "
    battle = gcs.Battle(gcs.loads(f"{text}rules: {{{rules}}}}}}}", bare=True), "it", seed)
    battle.start()
    return battle


def play(battle, id):
    assert battle.try_play_card(next(card for card in battle.hand if card.id == id))


def test_the_ledger_has_every_change_in_order_and_adds_up():
    hero = "hp: 30, max_hp: 40, deck: [brace], statuses: {rot: 1}, name: Ann"
    battle = started(f"{hero}, triggers: [{{when: turn_end, do: [heal: 2]}}]", "crow, crow")
    play(battle, "brace")
    forecast = battle.forecast()
    names = {unit.uid: f"Crow {unit.number}" for unit in battle.enemies}
    assert [row.split(None, 3) for row in forecast_rows(forecast, names)] == [
        ["+2", "→", "31", "Ann heals 2"],
        ["0", "→", "31", "Crow 1 hits for 4; armor takes 4"],
        ["-3", "→", "28", "Crow 2 hits for 4; armor takes 1"],
        ["-1", "→", "27", "Rot hits for 1"],
    ]
    assert (battle.player.hp, hp_change(forecast), forecast.hp_after) == (
        29,
        "lose 4 HP, regain 2",
        27,
    )


def test_a_blow_is_shown_whole_however_little_hp_is_left():
    forecast = started(
        "hp: 1", "{hp: 9, name: Ox, moves: {m: [{attack: 13, times: 3}]}}"
    ).forecast()
    assert ledger_items(forecast.ledger, {}) == ["Ox 13×3", "you die"]
    assert (forecast.ledger[0].excess, forecast.short_by) == (38, 39)


@pytest.mark.parametrize(
    ("held", "said"),
    [
        ("relics: [seed]", "Seed revives you, which uses up Seed"),
        ("statuses: {soul: 2}", "Soul revives you, which uses up 1 Soul"),
    ],
)
def test_a_death_and_its_revive_are_named(held, said):
    forecast = started(f"hp: 4, max_hp: 30, {held}", "crow").forecast()
    assert [row[12:] for row in forecast_rows(forecast, {})] == ["Crow hits for 4", "You die", said]


def test_the_hint_does_not_spend_a_revive_to_heal():
    battle = started("hp: 4, max_hp: 30, relics: [seed], deck: [brace]", "crow")
    assert hint(battle.view()).steps == ("Play Brace", "End the turn")


def test_a_delayed_step_reads_its_card_after_a_reshuffle():
    battle = started("hp: 4, deck: {debt: 1, stone: 7}", rules="shuffle: false")
    play(battle, "debt")
    forecast = battle.forecast()
    assert (forecast.losses, forecast.lethal, forecast.depends_on) == ((("Debt", 4),), True, ())


def test_where_a_named_card_ends_up_depends_on_the_draw():
    battle = started("hp: 9, deck: {omen: 1, stone: 7}", rules="shuffle: false")
    play(battle, "omen")
    forecast = battle.forecast()
    assert forecast.uncertainty == (0, ("Omen",), (), (0, 9), True)
    assert caveat(forecast) == "depends on the draw: it can lose the battle"


@pytest.mark.parametrize(
    "hero",
    [
        "relics: [sieve], deck: {stone: 8, junk: 3}",
        "deck: {stone: 8, dear: 3}, triggers: [{when: card_drawn, do: [armor: event.card.cost]}]",
        "deck: {stone: 8}, triggers: [{when: card_drawn, do: [lose_hp: event.card.cost + 1]}]",
        "deck: {stone: 4, dear: 4}, triggers: [{when: turn_end, do: [discard: 1]}]",
        "deck: {stone: 8, ember: 1}",
    ],
)
def test_it_does_not_hedge_where_nothing_shown_can_differ(hero):
    forecast = started(f"hp: 50, {hero}", "crow").forecast()
    assert (forecast.depends_on, forecast.uncertainty) == ((), None)


def test_it_says_what_is_certain_and_which_card_matters():
    battle = started("hp: 50, deck: {stone: 11, thorn: 1}", "crow", "shuffle: false")
    forecast = battle.forecast()
    assert (forecast.hp_loss, battle.enemies[0].intent.certain) == (4, True)
    assert forecast_rows(forecast, {})[1:] == [
        "That much is certain. What follows depends on drawing Thorn. "
        "You are left with 43 to 46 HP."
    ]


def test_it_says_which_choice_matters():
    either = "{choose_one: [[lose_hp: 1], [armor: 9]]}"
    battle = started(f"hp: 50, triggers: [{{when: turn_end, do: [{either}]}}]", "crow")
    assert battle.forecast().uncertainty == (0, (), ("Choose one.",), (45, 50), False)


def test_an_intent_that_reads_the_top_card_is_not_certain():
    seer = "{hp: 9, moves: {m: [attack: draw_pile.first.cost]}}"
    battle = started("hp: 50, deck: {stone: 6, dear: 6}", f"crow, {seer}")
    assert [unit.intent.certain for unit in battle.enemies] == [True, False]


def test_with_too_many_ways_to_try_the_enemies_part_is_still_certain():
    deck = "deck: {stone: 5, dear: 5, brace: 5, thorn: 5, junk: 5}"
    harm = "{when: card_drawn, do: [lose_hp: event.card.cost + event.card.tag.junk]}"
    battle = started(f"hp: 99, {deck}, triggers: [{harm}]", "crow", "draw_per_turn: 9")
    forecast = battle.forecast()
    assert (forecast.depends_on, forecast.uncertainty[::3]) == (("draw",), (1, None))
    assert battle.enemies[0].intent.certain


ROLLS = """hp: 500, deck: [stone], triggers: [{when: turn_end, do: [lose_hp: "roll(1, 100)"]},
  {when: card_played, do: [{damage: "roll(1, 100)", to: enemies}]}]"""


def test_a_roll_that_the_forecast_shows_gives_away_no_other():
    alike = 0
    for seed in range(10):
        battle = started(ROLLS, "{hp: 500}", seed=seed)
        shown = battle.forecast().hp_loss
        play(battle, "stone")
        alike += shown == 500 - battle.enemies[0].hp
        assert battle.forecast().hp_loss == shown
    assert alike < 2


def test_a_sample_and_a_sample_of_it_keep_the_forecast():
    battle = started(ROLLS, '{hp: 9, moves: {m: [attack: "roll(1, 100)"]}}')
    sample = battle.view().sample(1)
    assert battle.forecast() == sample.forecast() == sample.view().sample(2).forecast()


def test_generated_content_gives_no_lie_and_no_leak():
    counts = Counter()
    for seed, battle in product(range(12), range(3)):
        faults = audit(generated_content(seed), battle, counts, turns=4)
        assert (seed, battle, list(faults)) == (seed, battle, [])
    assert counts["rounds"] > 50
    assert min(counts["conditional"], counts["lethal"], counts["previews"]) > 0


def test_the_oracle_catches_a_lie_and_a_leak(monkeypatch):
    battle = started("hp: 50, deck: {stone: 9, thorn: 3}", rules="shuffle: false")
    honest = gcs.Battle.forecast

    def sure(battle):
        return replace(honest(battle), depends_on=(), uncertainty=None)

    monkeypatch.setattr(gcs.Battle, "forecast", sure)
    faults = list(faults_in_forecast(battle, random.Random(0), 20))
    assert "lie: hp_loss was forecast as 0, and was 3" in faults

    def hopeful(battle):
        forecast = honest(battle)
        return replace(forecast, uncertainty=forecast.uncertainty._replace(hp_after=(47, 50)))

    monkeypatch.setattr(gcs.Battle, "forecast", hopeful)
    faults = list(faults_in_forecast(battle, random.Random(0), 20))
    assert "lie: the range of HP was forecast as 47, and was 44" in faults

    def peeking(battle):
        return replace(honest(battle), short_by=battle._state.seats[0].zones["draw"][0].uid)

    monkeypatch.setattr(gcs.Battle, "forecast", peeking)
    assert "leak: a sample has another forecast" in faults_in_forecast(battle, random.Random(0))


@pytest.mark.parametrize(("size", "stopped_by"), [('"roll(1, 6)"', "roll"), ("4", None)])
def test_a_preview_does_not_show_the_roll_of_an_enemy_that_is_yet_to_arrive(size, stopped_by):
    content = gcs.loads(
        f"""
        cards: {{call: {{cost: 0, do: [{{summon: imp, side: foes}}]}}}}
        units: {{imp: {{hp: 5, moves: {{bite: [attack: {size}]}}}}}}
        encounters: {{fight: {{player: {{hp: 20, deck: [call]}}, enemies: [imp]}}}}
        """,
        bare=True,
    )
    battle = gcs.Battle(content, "fight")
    battle.start()
    preview = battle.preview(battle.hand[0])
    assert preview.stopped_by == stopped_by
    assert (preview.forecast and preview.forecast.hp_loss) == (None if stopped_by else 8)
