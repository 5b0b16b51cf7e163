# Lanes, and a sacrifice as a cost
# Playing a minion asks for its lane. A card with `pay` can be played only if those steps can select all that they ask for.
cards:
  hare: {cost: 0, type: minion, minion: {hp: 3, attack: 1}}
  barrow_wolf:
    cost: 0
    type: minion
    pay: [{destroy: 2, from: minions}]
    minion:
      hp: 8
      triggers: [{when: turn_end, do: [{attack: 5, to: self.opposite}]}]
scenarios:
  two hares pay for a wolf, which bites across its lane:
    encounter:
      player: {hp: 50, deck: [hare, hare, barrow_wolf]}
      enemies: [{unit: post, place: 3}]
      rules: {lanes: 3}
    script:
      - play hare
      - choose 1
      - {refuse: play barrow_wolf, because: resource}
      - play hare
      - choose 1
      - play barrow_wolf
      - choose 3
      - end
      - expect: {minions.count: 1, enemy1.hp: 45}
