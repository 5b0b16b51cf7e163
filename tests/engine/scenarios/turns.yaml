scenarios:
  the phases of two turns and a win:
    encounter: {player: {hp: 30, deck: {jab: 6}}, enemies: [{unit: ox, hp: 5}]}
    script:
      - end
      - play jab enemy1
      - expect:
          phases: [Initialize, PlayerTurnStart, PlayerPhase, PlayerTurnEnd, EnemyPhase,
                   PlayerTurnStart, PlayerPhase, BattleWon]
          turn: 2
          player.hp: 22
      - {refuse: end, because: phase}

  a battle that is decided in set-up never starts a turn:
    encounter:
      player: {hp: 30, triggers: [{when: battle_start, do: [{damage: 99, to: foes}]}]}
      enemies: [ox]
    script:
      - expect: {phases: [Initialize, BattleWon], turn: 0}

  the first turn keeps the opening armor and energy, and the second does not:
    encounter:
      player: {hp: 30, deck: {jab: 12}, triggers: [{when: battle_start, do: [armor: 6, energy: 1]}]}
      enemies: [post]
    script:
      - expect: {player.armor: 6, energy: 4, count(hand): 5}
      - end
      - expect: {player.armor: 0, energy: 3, count(hand): 5, count(discard_pile): 5}

  carried energy, kept armor and a kept hand:
    encounter:
      player: {hp: 30, deck: {brace: 9}}
      enemies: [post]
      rules: {energy_mode: carry, reset_armor: false, discard_hand: false, draw_per_turn: 2}
    script:
      - play brace
      - end
      - expect: {energy: 5, player.armor: 4, count(hand): 6}

  energy ramps to its cap:
    encounter: {player: {hp: 30}, enemies: [post], rules: {energy_mode: ramp, energy_cap: 2}}
    script: [expect: {energy: 1}, end, expect: {energy: 2}, end, expect: {energy: 2}]

  the first turn can draw as well:
    encounter:
      player: {hp: 30, deck: {jab: 9}}
      enemies: [post]
      rules: {starting_hand: 2, draw_per_turn: 3, draw_on_first_turn: true}
    script: [expect: {count(hand): 5}]

  a mulligan draws as many as it sends back:
    encounter:
      player: {hp: 30, deck: [stone, jab, stone, brace, peek]}
      enemies: [post]
      rules: {starting_hand: 3, mulligan: true}
    script:
      - {refuse: end, because: waiting}
      - choose stone stone
      - expect: {hand: [jab, brace, peek], draw_pile: [stone, stone], phase: PlayerPhase}

  a starting hand larger than the deck brings no fatigue:
    encounter: {player: {hp: 30, deck: [jab]}, enemies: [post], rules: {empty_deck: fatigue, draw_per_turn: 2}}
    script:
      - expect: {player.hp: 30, forecast.hp_loss: 3}
      - end
      - expect: {player.hp: 27}
      - end
      - expect: {player.hp: 20}

  a full hand under stop ends the draw before any fatigue:
    encounter:
      player: {hp: 30, deck: [jab]}
      enemies: [post]
      rules: {hand_max: 1, overdraw: stop, empty_deck: fatigue, discard_hand: false}
    script: [end, expect: {player.hp: 30, hand: [jab]}]

  a burned card raises no card_drawn:
    encounter:
      player: {hp: 30, deck: [peek, jab, brace, stone], triggers: [{when: card_drawn, do: [armor: 1]}]}
      enemies: [post]
      rules: {starting_hand: 2, hand_max: 2}
    script:
      - play peek
      - expect: {hand: [jab, brace], discard_pile: [stone, peek], player.armor: 1}

  the player picks what an overfull hand loses:
    encounter:
      player: {hp: 30, deck: [jab, brace, stone]}
      enemies: [post]
      rules: {starting_hand: 2, hand_max: 2, draw_per_turn: 1, overdraw: choose, discard_hand: false}
    script:
      - end
      - expect: {phase: PlayerTurnStart}
      - {refuse: choose jab brace, because: choice}
      - choose jab
      - expect: {hand: [brace, stone], phase: PlayerPhase}

  a recycled discard pile comes back oldest first:
    encounter: {player: {hp: 30, deck: [jab, brace, peek]}, enemies: [post]}
    script: [play brace, play jab enemy1, play peek, expect: {hand: [brace, jab]}]

  an empty deck can lose:
    encounter: {player: {hp: 30, deck: [peek]}, enemies: [post], rules: {empty_deck: lose}}
    script: [play peek, expect: {phase: BattleLost, player.hp: 30}]

  losing outranks winning:
    encounter: {player: {hp: 30}, enemies: [post], rules: {win_if: turn == 2, lose_if: turn == 2}}
    script: [expect: {forecast.outcome: lost}, end, expect: {phase: BattleLost}]

  the checklist gives its first failure:
    encounter:
      player: {hp: 30, deck: [jab, stone, toss, brace]}
      enemies: [post]
      rules: {energy_per_turn: 1}
    script:
      - {refuse: play scythe, because: not_in_hand}
      - {refuse: play jab, because: target}
      - {refuse: play jab player, because: target}
      - {refuse: play stone, because: cancelled}
      - play brace
      - {refuse: play jab, because: energy}
      - play toss
      - {refuse: play scythe, because: waiting}
      - expect: {player.armor: 4}
      - choose stone
      - expect: {player.armor: 5, discard_pile: [brace, stone, toss]}
