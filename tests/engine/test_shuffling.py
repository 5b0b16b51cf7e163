import gcs

CONTENT = gcs.loads(
    """
cards:
  plant: {cost: 0, tags: [innate], do: [{add_card: seed, pile: draw}]}
  seed: {cost: 0}
  filler: {cost: 0}
encounters:
  field: {player: {hp: 9, deck: {plant: 1, filler: 4}}, enemies: [hp: 9], rules: {starting_hand: 1}}
""",
    bare=True,
)


def battles():
    for seed in range(60):
        battle = gcs.Battle(CONTENT, "field", seed)
        battle.start()
        yield battle


def order(battle):
    return tuple(card.uid for card in battle._state.seats[0].zones["draw"])


def test_the_deck_is_shuffled():
    assert len({order(battle) for battle in battles()}) > 15


def test_the_discard_pile_is_shuffled_when_it_comes_back():
    repeats = 0
    for battle in battles():
        battle.end_player_turn()
        first = [card.uid for card in battle.hand]
        battle.end_player_turn()
        repeats += first == [card.uid for card in battle.hand]
    assert repeats < 5


def test_a_card_added_to_the_draw_pile_can_land_anywhere():
    places = set()
    for battle in battles():
        battle.try_play_card(battle.hand[0])
        places.add(order(battle).index(max(order(battle))))
    assert places == {0, 1, 2, 3, 4}
