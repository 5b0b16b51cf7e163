scenarios:
  adds, then multipliers, then one rounding:
    encounter:
      player: {hp: 30, deck: [jab], statuses: {feeble: 1, might: 2}}
      enemies: [{unit: post, statuses: {exposed: 1}}]
    script: [play jab enemy1, expect: {enemy1.hp: 23}]

  a floor is applied after a ceiling:
    encounter:
      player: {hp: 30, deck: [jab]}
      enemies: [{unit: post, hooks: {damage_taken: [{at_least: 3}, {at_most: 1}, {multiply: 9}]}}]
    script: [play jab enemy1, expect: {enemy1.hp: 27}]

  hp_lost is skipped when armor holds, and rounds again when it does not:
    encounter:
      player: {hp: 30, deck: [jab, jab]}
      enemies:
        - unit: post
          hooks: {hp_lost: {add: 1, multiply: 1.5}}
          triggers: [{when: battle_start, do: [armor: 6]}]
    script:
      - play jab enemy1
      - expect: {enemy1.hp: 30, enemy1.armor: 1}
      - play jab enemy1
      - expect: {enemy1.hp: 23}

  numbers are clamped, and division by zero is zero:
    encounter:
      player:
        hp: 30
        triggers:
          - when: battle_start
            do: [armor: 999999999 * 999999999, armor: 5, {damage: 7 / 0 + 7 % 0 + 7 // 0, to: foes}]
      enemies: [post]
    script: [expect: {player.armor: 1000000000, enemy1.hp: 30}]

  the dying still answer, and a tie is lost:
    encounter: {player: {hp: 3, deck: [jab]}, enemies: [{hp: 5, statuses: {spines: 3}}]}
    script: [play jab enemy1, expect: {phase: BattleLost, enemy1.alive: false}]

  a revive answers damage but not destroy:
    encounter:
      player:
        hp: 30
        deck: [scythe]
        triggers: [{when: turn_end, do: [destroy: foes.first]}]
      enemies: [{hp: 5, statuses: {last_breath: 2}}, post]
    script:
      - play scythe
      - expect: {enemy1.hp: 4, enemy1.status.last_breath: 1}
      - end
      - expect: {enemy1.alive: false, enemy1.hp: 0, enemy1.status.last_breath: 1}

  those who die together trigger on each other's deaths, and on nothing later:
    encounter:
      player: {hp: 30, deck: [scythe, scythe]}
      enemies:
        - &wailer {hp: 5, triggers: [{when: died, of: allies, do: [{lose_hp: 1, to: player}]}]}
        - *wailer
        - hp: 10
        - post
    script: [play scythe, expect: {player.hp: 28}, play scythe, expect: {player.hp: 28}]

  a performer that dies drops its remaining steps:
    encounter:
      player: {hp: 30, statuses: {spines: 5}}
      enemies: [{hp: 5, moves: {lunge: [attack: 2, attack: 20]}}, post]
    script: [expect: {enemy1.intent.hits: [2]}, end, expect: {player.hp: 28}]

  a delayed step outlives its performer:
    encounter:
      player: {hp: 30}
      enemies: [{hp: 5, moves: {hex: [{delay: 1, do: [attack: 7]}, flee: self]}}, post]
    script:
      - expect: {enemy1.intent.kinds: [flee], forecast.hp_loss: 0}
      - end
      - expect: {forecast.hp_loss: 7}
      - end
      - expect: {player.hp: 23}

  a status from an enemy skips the decay of the phase that brought it:
    encounter:
      player: {hp: 30}
      enemies: [{hp: 9, moves: {leer: [apply: exposed], bite: [attack: 4]}}]
    script:
      - end
      - expect: {player.status.exposed: 1, enemy1.intent.hits: [6]}
      - end
      - expect: {player.status.exposed: 0, player.hp: 24}

  a loop of triggers is cut, and the card is put away:
    encounter:
      player: {hp: 30, deck: [jab, brace]}
      enemies:
        - unit: post
          triggers: [{when: damaged, do: [heal: 2]}, {when: healed, do: [lose_hp: 2]}]
    script: [play jab enemy1, play brace, expect: {discard_pile: [jab, brace], player.armor: 4}]

  a loop of deaths is cut:
    encounter:
      player: {hp: 30, deck: [jab]}
      enemies: [{hp: 1}, post]
      triggers:
        - {when: died, of: foes, do: [{summon: {hp: 1}, side: foes}]}
        - {when: summoned, of: foes, do: [{damage: 1, to: event.target}]}
    script: [play jab enemy1, expect: {phase: PlayerPhase, discard_pile: [jab]}]
