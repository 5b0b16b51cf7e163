# Hidden traps, and equipment that wears out
# A trap has one charge, which any of its triggers spends. Both are discarded with their last charge.
cards:
  tripwire:
    cost: 1
    type: trap
    triggers: [{before: attacks, of: foes, do: [cancel: true]}]
  gag:
    cost: 1
    type: trap
    triggers: [{before: card_played, of: foes, do: [cancel: true]}]
  cudgel:
    cost: 1
    type: equipment
    charges: 2
    hooks: {attack: {add: 4}}
    triggers: [{when: attacks, spend: 1, do: []}]
scenarios:
  each trap springs once, and the cudgel lands two blows:
    encounter:
      player: {hp: 50, deck: [tripwire, gag]}
      opponent: {hp: 50, deck: [jab, cudgel]}
      rules: {draw_per_turn: 0}
    script:
      - play tripwire
      - play gag
      - end
      - play jab player
      - play cudgel
      - attack opponent player
      - expect: {player.hp: 50, in_play: []}
      - end
      - end
      - attack opponent player
      - end
      - end
      - attack opponent player
      - expect: {player.hp: 42, opponent.discard_pile: [jab, cudgel]}
