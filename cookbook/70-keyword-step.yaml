# A keyword that is a step
# Its id is a verb, a number hook and an event. Its steps read the number as `n`.
keywords:
  foresee:
    help: Look at the top {n} cards of your draw pile, and discard any of them.
    do: [{discard: any, from: draw_pile.take(n)}]
cards:
  second_sight: {cost: 1, do: [armor: 4, foresee: 2]}
relics:
  spyglass:
    hooks: {foresee: {add: 1}}
    triggers: [{when: foresee, do: [armor: 1]}]
scenarios:
  the relic shows one more card, and answers the keyword:
    encounter:
      player: {hp: 50, relics: [spyglass], deck: [second_sight, jab, brace, nick, bleed]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play second_sight
      - refuse: choose bleed
      - choose nick
      - expect: {draw_pile: [jab, brace, bleed], player.armor: 5}
