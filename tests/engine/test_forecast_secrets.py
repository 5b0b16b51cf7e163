"""Where a forecast stops being certain, and which hidden cards it tells apart."""

import gcs


def started(player, enemies, rules="{}"):
    text = f"""
cards: {{c: {{cost: 0, do: [gold: 1]}}}}
encounters:
  e: {{player: {player}, enemies: {enemies}, rules: {rules}}}
"""
    battle = gcs.Battle(gcs.loads(text, bare=True), "e")
    battle.start()
    return battle


def test_a_line_after_a_choice_is_not_certain():
    options = "[{name: Brace, do: [armor: 9]}, {name: Loot, do: [gold: 1]}]"
    choosing = f"{{when: attacked, limit: 1, do: [choose_one: {options}]}}"
    biter = "{hp: 9, moves: {bite: {do: [attack: 4]}}}"
    hero = f"{{hp: 50, deck: [c], triggers: [{choosing}]}}"
    forecast = started(hero, f"[{biter}, {biter}]").forecast()
    assert "choice" in forecast.depends_on
    assert (forecast.uncertainty.certain_lines, forecast.uncertainty.hp_after) == (1, (42, 46))


def test_a_copy_that_was_played_does_not_stand_for_one_that_was_not():
    hurting = "{when: card_drawn, if: event.card == last_played, do: [lose_hp: 5]}"
    battle = started(
        f"{{hp: 50, deck: {{c: 2}}, triggers: [{hurting}]}}",
        "[hp: 9]",
        "{starting_hand: 2, draw_per_turn: 1, draw_on_first_turn: false}",
    )
    assert battle.try_play_card(battle.hand[0])
    assert battle.forecast().uncertainty.hp_after == (45, 50)


def test_with_too_many_answers_to_try_nothing_from_the_choice_on_is_certain():
    exhausting = "{exhaust: any, from: discard_pile}"
    choosing = f"{{when: attacked, limit: 1, do: [{exhausting}]}}"
    hero = f"{{hp: 50, deck: {{c: 9}}, triggers: [{choosing}]}}"
    biter = "{hp: 9, moves: {bite: {do: [attack: 4, attack: 1]}}}"
    rules = "{starting_hand: 9, draw_per_turn: 0}"
    forecast = started(hero, f"[{biter}, {biter}]", rules).forecast()
    assert forecast.depends_on == ("choice",)
    assert (forecast.uncertainty.certain_lines, forecast.uncertainty.hp_after) == (0, None)
    assert [intent.certain for intent in forecast.intents.values()] == [False, False]
