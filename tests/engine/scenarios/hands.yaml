# Hand limits, costs, merging, and stacks that are only lent.
statuses:
  cramped: {kind: debuff, hooks: {hand_max: {add: -stacks}}}
  fading: {kind: buff, decay: turn_start}
  high_guard: {kind: buff, slot: guard}
  low_guard: {kind: buff, slot: guard}

cards:
  cramp: {cost: 0, do: [{apply: cramped, to: self, stacks: 8}]}
  heirloom: {cost: 0, tags: [retain]}
  opening: {cost: 0, tags: [innate]}
  seed: {cost: 0, do: [{add_card: jab, pile: draw}, {add_card: brace, pile: draw, at: top}]}
  conjure: {cost: 0, do: [{add_card: jab, pile: hand, count: 3}]}
  barrage: {cost: x, target: enemy, do: [{attack: 2, times: x}, energy: 1]}
  idol: {cost: 2, tags: [power], hooks: {card_cost: {add: -1}}}
  misnomer: {cost: 0, values: {turn: 7, energy: 2}, do: [armor: turn * energy]}
  hone:
    cost: 2
    target: enemy
    tags: [exhaust]
    values: {edge: 3, guard: 2}
    hooks: {attack_dealt: {add: 1}}
    do: [attack: edge, armor: guard]
    upgrade: {cost: 0, tags: [], values: {edge: 5}, hooks: {armor_gained: {add: 10}}}
  lend_fading: {cost: 0, do: [{apply: fading, lasts: 2}]}
  give_fading: {cost: 0, do: [{apply: fading, stacks: 3}]}
  lend_high: {cost: 0, do: [{apply: high_guard, lasts: turn}]}
  take_high: {cost: 0, do: [apply: high_guard]}
  take_low: {cost: 0, do: [apply: low_guard]}
  lend_breath: {cost: 0, do: [{apply: last_breath, lasts: turn}, lose_hp: 99, apply: last_breath]}
  lend_might: {cost: 0, do: [{apply: might, stacks: 2, lasts: turn}]}
  sap_might: {cost: 0, do: [{apply: might, stacks: -2}]}

units:
  veteran: {hp: 20, statuses: {might: 1, spines: 2}, deck: {jab: 1, brace: 1}, moves: {cut: [attack: 2]}}

scenarios:
  under stop, a hand with room takes fatigue for every missed card:
    encounter:
      player: {hp: 30, deck: [stone, peek]}
      enemies: [post]
      rules: {hand_max: 2, overdraw: stop, empty_deck: fatigue}
    script: [play peek, expect: {player.hp: 27}]

  under stop, the last card that fits ends the draw before a reshuffle:
    encounter:
      player: {hp: 30, deck: [brace, peek, stone, jab, jab]}
      enemies: [post]
      rules: {starting_hand: 3, hand_max: 3, overdraw: stop}
    script: [play peek, expect: {hand: [brace, stone, jab], draw_pile: [jab]}]

  a lowered limit takes the newest kept cards as the turn ends:
    encounter:
      player: {hp: 30, deck: [jab, brace, stone, cramp]}
      enemies: [post]
      rules: {discard_hand: false, draw_per_turn: 0}
    script: [play cramp, expect: {count(hand): 3}, end, expect: {hand: [jab, brace], discard_pile: [cramp, stone]}]

  an added card does not overfill a hand, even under trim:
    encounter: {player: {hp: 30, deck: [conjure]}, enemies: [post], rules: {hand_max: 2, overdraw: trim}}
    script: [play conjure, expect: {hand: [jab, jab], discard_pile: [jab, conjure]}]

  innate cards come first, in order, and a retained card stays on the left:
    encounter:
      player: {hp: 30, deck: [heirloom, jab, brace, opening]}
      enemies: [post]
      rules: {starting_hand: 2, draw_per_turn: 1}
    script: [expect: {hand: [opening, heirloom]}, end, expect: {hand: [heirloom, jab]}]

  unshuffled, an added card goes to the bottom unless it asks for the top:
    encounter: {player: {hp: 30, deck: [seed, stone]}, enemies: [post], rules: {starting_hand: 1}}
    script: [play seed, expect: {draw_pile: [brace, stone, jab]}]

  an x card can be played for nothing, and is printed as 0:
    encounter: {player: {hp: 30, deck: [barrage, barrage]}, enemies: [post], rules: {energy_per_turn: 0}}
    script:
      - expect: {hand.first.cost: 0}
      - play barrage enemy1
      - expect: {enemy1.hp: 30, energy: 1}
      - play barrage enemy1
      - expect: {enemy1.hp: 28, energy: 1}

  a power's hook starts only when it is in play:
    encounter: {player: {hp: 30, deck: [idol, idol]}, enemies: [post]}
    script: [play idol, expect: {energy: 1, hand.first.cost: 2}, play idol, expect: {energy: 0}]

  a value hides a built-in:
    encounter: {player: {hp: 30, deck: [misnomer]}, enemies: [post]}
    script: [play misnomer, expect: {player.armor: 14}]

  an upgrade keeps the values and hooks that it does not name, and replaces lists:
    encounter: {player: {hp: 30, deck: [hone+]}, enemies: [post]}
    script:
      - play hone+ enemy1
      - expect: {enemy1.hp: 24, player.armor: 12, energy: 3, discard_pile: [hone+]}

  a unit that starts from another merges its mappings:
    encounter:
      player: {unit: veteran, deck: {brace: 2, stone: 1}}
      enemies: [{unit: veteran, hp: 9, statuses: {might: 4}}]
    script:
      - expect: {hand: [jab, brace, brace, stone]}
      - expect: {enemy1.max_hp: 9, enemy1.status.spines: 2, enemy1.intent.hits: [6]}

  a loan that has decayed is not taken back again:
    encounter: {player: {hp: 30, deck: [lend_fading, give_fading]}, enemies: [post]}
    script: [play lend_fading, end, play give_fading, end, expect: {player.status.fading: 2}]

  a loan that a slot has swapped out is not taken back again:
    encounter: {player: {hp: 30, deck: [lend_high, take_low, take_high]}, enemies: [post]}
    script: [play lend_high, play take_low, play take_high, end, expect: {player.status.high_guard: 1}]

  a loan that has been spent is not taken back again:
    encounter: {player: {hp: 30, deck: [lend_breath]}, enemies: [post]}
    script: [play lend_breath, end, expect: {player.hp: 4, player.status.last_breath: 1}]

  a signed loan is taken back even if the stacks passed through zero:
    encounter: {player: {hp: 30, deck: [lend_might, sap_might]}, enemies: [post]}
    script: [play lend_might, play sap_might, end, expect: {player.status.might: -2}]
