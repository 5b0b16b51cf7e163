# A zone with slots
# `when_full` makes room. A card's trigger says with `in` where it is live.
zones:
  shelf: {slots: 2, when_full: [replay: shelf.first, exhaust: shelf.first]}
cards:
  cinder:
    cost: 0
    do: [{damage: 8, to: foes}]
    triggers: [{when: turn_end, in: shelf, do: [{damage: 3, to: foes}]}]
  light_up: {cost: 0, do: [{add_card: cinder, pile: shelf}]}
scenarios:
  the third cinder sets off the first:
    encounter:
      player: {hp: 50, deck: {light_up: 3}}
      enemies: [post]
    script:
      - play light_up
      - play light_up
      - play light_up
      - expect: {shelf.count: 2, enemy1.hp: 42}
      - end
      - expect: {enemy1.hp: 36}
