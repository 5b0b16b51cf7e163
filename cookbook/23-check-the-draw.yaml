# Draw a card, and look at what it is
cards:
  rummage:
    cost: 0
    do:
      - {draw: 1, as: drawn}
      - {armor: 3, if: drawn.cards.any(it.tag.skill)}
scenarios:
  a skill gives armor and an attack does not:
    encounter:
      player: {hp: 50, deck: [rummage, rummage, jab, brace]}
      enemies: [post]
      rules: {starting_hand: 2}
    script:
      - play rummage
      - expect: {player.armor: 0}
      - play rummage
      - expect: {player.armor: 3}
