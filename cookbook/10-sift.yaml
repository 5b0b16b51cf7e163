# Look at the top three cards, and discard any
cards:
  sift:
    cost: 0
    do:
      - {discard: any, from: draw_pile.take(3)}
scenarios:
  only the top three are offered:
    encounter:
      player: {hp: 50, deck: [sift, jab, brace, nick, bleed]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play sift
      - refuse: choose bleed
      - choose jab nick
      - expect: {draw_pile: [brace, bleed]}
