statuses:
  tax:
    kind: debuff
    hooks:
      card_cost: {add: stacks}
  gag:
    kind: debuff
    hooks:
      can_play: {deny: true}
  burr:
    kind: buff
    triggers:
      - when: attacked
        do: [{damage: stacks, to: event.source}]

cards:
  jab: {cost: 1, target: enemy, do: [{attack: 5}]}
  peek: {cost: 0, do: [{draw: 1}]}
  toss: {cost: 0, do: [{discard: 1}, {armor: 2}]}
  anvil: {cost: 9, tags: [unplayable]}

units:
  hand_on_the_farm:
    hp: 50
    deck: [jab, jab, toss, peek, anvil, jab, jab, jab]
  goose:
    hp: 20
    art: |
      >(.)__
       (___/
    moves:
      nip: [{attack: 3}]
      hiss: [{armor: 1}]

encounters:
  yard:
    player: hand_on_the_farm
    enemies: [goose]
    rules: {shuffle: false}
    rewards: {cards: [jab, peek]}
  crowded:
    player: hand_on_the_farm
    enemies: [goose]
    rules: {shuffle: false, discard_hand: false, hand_max: 5, overdraw: choose, draw_per_turn: 1}
  endless:
    player: {hp: 1000000, deck: {jab: 8}}
    enemies: [{unit: goose, hp: 1000000}]

campaigns:
  two_yards:
    encounters: [yard, yard]
