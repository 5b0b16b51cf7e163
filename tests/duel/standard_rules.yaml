# A scenario for each rule of the standard set.
x-keep: &keep {mulligan: false, draw_per_turn: 0}
x-rich: &rich {mulligan: false, draw_per_turn: 0, energy_mode: refill, energy_per_turn: 20}

scenarios:
  each seat may send cards back, and draws as many:
    encounter:
      ruleset: standard
      player: {deck: [stoat, hayward, sexton, poultice, largesse, scrumpy, candlemas]}
      opponent: {deck: [stoat, hayward, sexton, poultice, largesse, scrumpy]}
    script:
      - choose hayward sexton
      - choose stoat
      - expect: {hand: [stoat, poultice, largesse, scrumpy, candlemas], draw_pile: [hayward, sexton]}
      - expect: {opponent.hand: [hayward, sexton, poultice, largesse], player.hp: 30, opponent.hp: 30}

  mana grows by one a turn up to ten, and is not saved:
    encounter: {ruleset: standard, rules: *keep}
    script:
      [expect: {energy: 1}, end, expect: {opponent.energy: 2}, end, expect: {energy: 2},
       end, end, end, end, end, end, end, end, expect: {energy: 6},
       end, end, end, end, end, end, end, end, expect: {energy: 10},
       end, end, expect: {energy: 10, turn: 21}]

  the second seat has a mana more in its first three turns:
    encounter: {ruleset: standard, rules: *keep}
    script:
      [end, expect: {opponent.energy: 2}, end, end, expect: {opponent.energy: 3},
       end, end, expect: {opponent.energy: 4}, end, end, expect: {opponent.energy: 4}]

  a card drawn into a hand of ten is burned:
    encounter:
      ruleset: standard
      rules: {mulligan: false, starting_hand: 9}
      player: {deck: [stoat, stoat, stoat, stoat, stoat, stoat, stoat, stoat, stoat, stoat, sexton]}
    script:
      - expect: {count(hand): 10, discard_pile: []}
      - end
      - end
      - expect: {count(hand): 10, discard_pile: [sexton]}

  an eighth minion has no room:
    encounter:
      ruleset: standard
      rules: {mulligan: false, starting_hand: 7}
      player: {deck: {harvest_mouse: 8}}
    script:
      - play harvest_mouse
      - play harvest_mouse
      - play harvest_mouse
      - play harvest_mouse
      - play harvest_mouse
      - play harvest_mouse
      - play harvest_mouse
      - {refuse: play harvest_mouse, because: board_full}

  drawing from an empty deck loses, whatever lies in the discard pile:
    encounter: {ruleset: standard, rules: {mulligan: false}, player: {deck: {poultice: 5}}}
    script:
      - play poultice player
      - end
      - expect: {phase: PlayerPhase}
      - end
      - expect: {phase: BattleLost, player.hp: 30}

  the second seat can run out of cards too:
    encounter: {ruleset: standard, rules: {mulligan: false}, opponent: {deck: {stoat: 4}}}
    script: [end, expect: {phase: BattleWon}]

  once a minion has attacked, there are more attacks but no more cards, until the next turn:
    encounter:
      ruleset: standard
      rules: *rich
      player: {deck: [march_hare, march_hare, stoat]}
      opponent: {deck: [stoat]}
    script:
      - play march_hare
      - play march_hare
      - attack ally1 opponent
      - {refuse: play stoat, because: cancelled}
      - attack ally2 opponent
      - end
      - play stoat
      - end
      - play stoat
      - expect: {opponent.hp: 26, count(minions): 3}

  the hero's own attack opens the combat step, for either seat:
    encounter: {ruleset: standard, rules: *rich, opponent: {deck: [bagging_hook, stoat]}}
    script:
      - end
      - play bagging_hook
      - attack opponent player
      - {refuse: play stoat, because: cancelled}

  an ability does not open the combat step:
    encounter: {ruleset: standard, rules: *rich, player: {deck: [sexton, stoat, stoat, crow_starver]}}
    script:
      [play sexton, play stoat, play crow_starver ally2, end, end, use ally1, play stoat,
       expect: {count(minions): 4}]
