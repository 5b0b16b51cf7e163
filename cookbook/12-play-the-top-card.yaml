# Play the top card, and exhaust it
cards:
  blind_swing:
    cost: 1
    do:
      - {play: 1, from: draw_pile, pick: first, as: top}
      - exhaust: top.cards
scenarios:
  the top card is played for free:
    encounter:
      player: {hp: 50, deck: [blind_swing, jab, brace]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play blind_swing
      - expect: {enemy1.hp: 44, energy: 2, exhaust_pile: [jab], draw_pile: [brace]}
