# When you draw this, even in the opening hand
# The opening hand raises `card_dealt`, and any later draw `card_drawn`.
cards:
  seed_pod:
    tags: [unplayable]
    triggers:
      - when: [card_drawn, card_dealt]
        of: this
        do: [{add_card: nick, count: 2, pile: hand}, exhaust: this]
scenarios:
  it bursts as the battle starts:
    encounter:
      player: {hp: 50, deck: [seed_pod]}
      enemies: [post]
    script: [expect: {hand: [nick, nick], exhaust_pile: [seed_pod]}]
