# Dying, destroyed, dead and fled units, and steps that wait for a later turn.
cards:
  doom: {cost: 0, target: enemy, do: [destroy: target, armor: count(foes)]}
  vigil: {cost: 0, tags: [power], triggers: [{when: died, of: foes, do: [{damage: 1, to: foes}]}]}
  backfire: {cost: 0, do: [{lose_hp: 99, to: everyone.where(it.hp < 10)}]}
  bolt_away: {cost: 0, do: [flee: self, {damage: 5, to: foes}]}
  slow_x: {cost: x, target: enemy, do: [{delay: 2, do: [damage: x]}]}
  again: {cost: 0, do: [{delay: 1, do: [{delay: 1, do: [{damage: 4, to: foes}]}]}]}
  call: {cost: 0, do: [{summon: post, hp: 4, count: 3}]}

statuses:
  grudge:
    kind: buff
    triggers:
      - when: attacked
        do:
          - {delay: 1, at: turn_start, do: [{lose_hp: stacks * event.amount, to: event.source}]}
          - remove: grudge

scenarios:
  a destroyed unit raises no damaged, and is dead before the next step:
    encounter:
      player: {hp: 30, deck: [doom]}
      enemies:
        - hp: 9
          triggers:
            - {when: damaged, do: [{lose_hp: 10, to: player}]}
            - {when: died, do: [heal: 5, {lose_hp: 1, to: player}]}
        - post
    script: [play doom enemy1, expect: {player.hp: 29, player.armor: 1, enemy1.hp: 0}]

  nobody else can heal the dying, who are in no list and take no room:
    encounter:
      player: {hp: 30, deck: [jab]}
      enemies:
        - hp: 5
        - hp: 30
          triggers:
            - when: damaged
              of: allies
              do: [{heal: 5, to: event.target}, armor: count(team), summon: post]
      rules: {max_units: 2}
    script: [play jab enemy1, expect: {enemy1.alive: false, enemy2.armor: 1, enemy3.hp: 30}]

  a dead hero's power triggers on the deaths in its batch, and on none later:
    encounter:
      player: {hp: 5, deck: [vigil, backfire]}
      enemies: [{hp: 5, triggers: [{when: died, do: [destroy: allies.first]}]}, post, post]
    script: [play vigil, play backfire, expect: {phase: BattleLost, enemy2.hp: 0, enemy3.hp: 29}]

  death triggers run for the player's side first:
    encounter:
      player: {hp: 30, deck: [call, backfire]}
      enemies:
        - hp: 5
        - hp: 30
          triggers: [{when: died, of: any, do: [armor: self.armor * 9 + event.target.max_hp]}]
      rules: {max_units: 2}
    script: [play call, play backfire, expect: {enemy2.armor: 445}]

  a hero who flees has lost, and its card stops:
    encounter: {player: {hp: 30, deck: [bolt_away]}, enemies: [post]}
    script: [play bolt_away, expect: {phase: BattleLost, enemy1.hp: 30, discard_pile: [bolt_away]}]

  a summoned enemy is required unless it says otherwise:
    encounter:
      player: {hp: 30, deck: [jab, jab]}
      enemies:
        - hp: 5
          triggers: [{when: died, do: [summon: {hp: 5}, summon: {unit: ox, required: false}]}]
    script:
      - play jab enemy1
      - expect: {phase: PlayerPhase, enemy3.intent.hits: [8]}
      - play jab enemy2
      - expect: {phase: BattleWon}

  an enemy summoned in set-up acts in the first round, and one summoned after the moves in the next:
    encounter:
      player: {hp: 30}
      enemies:
        - hp: 30
          triggers: [{when: battle_start, do: [summon: ox]}, {when: turn_end, do: [summon: ox]}]
    script: [expect: {forecast.hp_loss: 8}, end, expect: {player.hp: 22, forecast.hp_loss: 16}]

  a delay keeps its x and its target:
    encounter: {player: {hp: 30, deck: [slow_x]}, enemies: [post, post]}
    script: [play slow_x enemy2, end, expect: {enemy2.hp: 30}, end, expect: {enemy2.hp: 27}]

  a delay keeps its stacks and its event:
    encounter: {player: {hp: 30, deck: [jab]}, enemies: [{hp: 30, statuses: {grudge: 2}}]}
    script: [play jab enemy1, expect: {forecast.hp_loss: 10}, end, expect: {player.hp: 20}]

  a delay that begins as a turn ends waits for the next:
    encounter: {player: {hp: 30, deck: [again]}, enemies: [post]}
    script: [play again, end, expect: {enemy1.hp: 30}, end, expect: {enemy1.hp: 26}]

  the second seat gets its own battle_won:
    encounter:
      player: {hp: 5, triggers: [{when: battle_won, do: [{armor: 9, to: foes}]}]}
      opponent: {hp: 30, deck: [jab], triggers: [{when: battle_won, do: [armor: 2]}]}
    script: [end, play jab player, expect: {phase: BattleLost, opponent.armor: 2}]

  enemies without a seat get no battle_won:
    encounter:
      player: {hp: 5}
      enemies: [{unit: ox, triggers: [{when: battle_won, do: [armor: 2]}]}]
    script: [end, expect: {phase: BattleLost, enemy1.armor: 0}]
