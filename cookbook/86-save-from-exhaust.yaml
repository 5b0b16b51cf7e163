# Half the time, discard instead of exhausting
relics:
  darning_needle:
    triggers:
      - before: card_exhausted
        do: [{if: "roll(1, 2) == 1", then: [cancel: true, {move_card: event.card, pile: discard}]}]
cards:
  matchstick: {cost: 0, tags: [exhaust]}
scenarios:
  some of five are saved:
    encounter:
      player: {hp: 50, relics: [darning_needle], deck: {matchstick: 5}}
      enemies: [post]
    script:
      - play 1
      - play 1
      - play 1
      - play 1
      - play 1
      - expect: {0 < discard_pile.count < 5: true, discard_pile.count + exhaust_pile.count: 5}
