# A card that hatches for good
cards:
  warm_egg:
    tags: [unplayable, retain]
    triggers:
      - {when: turn_end, every: 2, do: [{transform: this, into: gander, lasts: run}]}
  gander: {cost: 1, target: enemy, do: [{attack: 4, times: 3}]}
scenarios:
  it hatches after two turns in hand, and stays hatched:
    campaign:
      player: {hp: 50, deck: [warm_egg]}
      encounters: [{enemies: [{hp: 12}]}, {enemies: [post]}]
    script:
      - end
      - expect: {hand: [warm_egg]}
      - end
      - play gander enemy1
      - choose skip
      - expect: {hand: [gander]}
