# Fill your hand, and draw no more
statuses:
  sated:
    kind: debuff
    decay: turn_end
    decay_all: true
    max_stacks: 1
    hooks: {can_draw: {deny: true}}
cards:
  armful:
    cost: 0
    do:
      - draw: hand_max - count(hand)
      - {apply: sated, to: self}
scenarios:
  the second armful draws nothing:
    encounter: {player: {hp: 50, deck: {armful: 2, jab: 20}}, enemies: [post]}
    script:
      - play armful
      - expect: {count(hand): 10}
      - play armful
      - expect: {count(hand): 9}
      - end
      - expect: {count(hand): 5}
