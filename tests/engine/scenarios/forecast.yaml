# The forecast's dead hero, its unknown cards, and what it depends on.
cards:
  cinder: {cost: 0, tags: [unplayable], triggers: [{when: turn_end, do: [lose_hp: 2]}]}
  salve: {cost: 0, tags: [unplayable], triggers: [{when: damaged, do: [heal: 1]}]}
  dawn: {cost: 0, tags: [unplayable], triggers: [{when: turn_start, do: [lose_hp: 1]}]}

scenarios:
  the standing hero keeps its hooks, runs no triggers and cannot be healed:
    encounter:
      player: {hp: 4, statuses: {exposed: 3, spines: 9}}
      enemies:
        - ox
        - {hp: 5, moves: {taunt: [{heal: 9, to: player}, {attack: 2, times: 2}]}}
    script:
      - expect: {enemy2.intent.hits: [3, 3], forecast.short_by: 15, forecast.hp_loss: 4}
      - expect: {forecast.hp_after: 0}

  a hero who dies as the turn ends still sees every intent:
    encounter: {player: {hp: 1, deck: [cinder]}, enemies: [ox]}
    script:
      - expect: {forecast.outcome: lost, forecast.short_by: 10}
      - expect: {enemy1.intent.acts: true, enemy1.intent.hits: [8]}
      - end
      - expect: {"phases.last": BattleLost, "'EnemyPhase' in phases": false}

  the last enemy's later death does not undo a lethal forecast:
    encounter:
      player: {hp: 8}
      enemies: [{unit: ox, triggers: [{when: turn_end, do: [lose_hp: 99]}]}]
    script: [expect: {forecast.lethal: true, forecast.outcome: lost, forecast.short_by: 1}]

  a destroyed hero loses all that it had:
    encounter: {player: {hp: 20, statuses: {last_breath: 1}}, enemies: [{hp: 9, moves: {reap: [destroy: target]}}]}
    script:
      - expect: {forecast.lethal: true, forecast.hp_loss: 20, forecast.short_by: 1}
      - expect: {enemy1.intent.kinds: [special]}

  an enemy after the winning move does not act:
    encounter:
      player: {hp: 20, statuses: {spines: 30}}
      enemies: [ox, {unit: ox, required: false}]
    script: [expect: {forecast.outcome: won, enemy1.intent.acts: true, enemy2.intent.acts: false}]

  an enemy with no graph acts, idly, unless it is stunned or dead first:
    encounter:
      player: {hp: 20}
      enemies:
        - post
        - {unit: post, statuses: {dazed: 1}}
        - {hp: 1, statuses: {rot: 1}}
        - {hp: 1, triggers: [{when: turn_end, do: [lose_hp: 1]}]}
    script:
      - expect: {enemy1.intent.acts: true, enemy1.intent.kinds: [idle]}
      - expect: {enemy2.intent.acts: false, enemy3.intent.acts: false, enemy4.intent.acts: true}

  the last card of the pile is known, and so is its cost:
    encounter:
      player:
        hp: 20
        deck: [stone, jab]
        triggers: [{when: card_drawn, do: [lose_hp: event.card.cost]}]
      enemies: [post]
      rules: {starting_hand: 1, draw_per_turn: 1}
    script: [expect: {forecast.hp_loss: 1, forecast.depends_on: []}, end, expect: {player.hp: 19}]

  counting the cards drawn is no dependence:
    encounter:
      player: {hp: 20, deck: [stone, jab, jab], triggers: [{when: card_drawn, do: [lose_hp: count(hand)]}]}
      enemies: [post]
      rules: {starting_hand: 1, draw_per_turn: 2}
    script: [expect: {forecast.hp_loss: 4, forecast.depends_on: []}]

  a card that is reshuffled in counts, even if it will not be drawn:
    encounter: {player: {hp: 20, deck: [stone, dawn]}, enemies: [post], rules: {draw_per_turn: 1}}
    script: [expect: {forecast.depends_on: [draw], forecast.hp_loss: 0}]

  with no draw nothing depends on one, and a kept card stays known:
    encounter:
      player: {hp: 20, deck: [dawn, dawn]}
      enemies: [post]
      rules: {starting_hand: 1, hand_max: 1, overdraw: stop, discard_hand: false}
    script: [expect: {forecast.depends_on: [], forecast.hp_loss: 1}]

  a hidden card that has no trigger that could fire is no dependence:
    encounter:
      player: {hp: 20, deck: [stone, cinder, salve], triggers: [{when: turn_end, do: [draw: 1]}]}
      enemies: [ox]
      rules: {starting_hand: 1}
    script: [expect: {forecast.depends_on: [], forecast.hp_loss: 8}, end, expect: {player.hp: 12}]

  nor is one whose trigger is about somebody else:
    encounter:
      player: {hp: 20, deck: [stone, cinder]}
      enemies: [{hp: 9, moves: {gift: [draw: 1]}}]
      rules: {starting_hand: 1}
    script: [expect: {forecast.depends_on: [], enemy1.intent.kinds: [cards]}]

  an unknown card in the hand that might have triggered is a dependence:
    encounter:
      player: {hp: 20, deck: [stone, salve]}
      enemies: [{hp: 9, moves: {gift: [draw: 1, attack: 3]}}]
      rules: {starting_hand: 1}
    script: [expect: {forecast.depends_on: [draw], forecast.hp_after: 17}, end, expect: {player.hp: 18}]

  a choice that changes nothing shown is no dependence:
    encounter:
      player: {hp: 20, deck: {stone: 6}}
      enemies: [ox]
      rules: {starting_hand: 1, hand_max: 2, overdraw: choose}
    script: [expect: {forecast.depends_on: [], forecast.hp_loss: 8}]

  kinds are reversed for negative stacks, and special only stands alone:
    encounter:
      player: {hp: 20}
      enemies:
        - {hp: 9, moves: {sap: [{apply: might, stacks: -1, to: target}, energy: -1]}}
        - {hp: 9, moves: {shake: [{apply: feeble, stacks: -1, to: self}]}}
        - {hp: 9, moves: {bleed: [lose_hp: 1]}}
        - {hp: 9, moves: {wait: [{attack: 3, if: turn > 1}]}}
        - {hp: 9, moves: {curse: [{lose_hp: 2, to: target}, add_card: stone, summon: post]}}
    script:
      - expect: {enemy1.intent.kinds: [debuff], enemy2.intent.kinds: [buff]}
      - expect: {enemy3.intent.kinds: [special], enemy3.intent.hits: [], enemy4.intent.kinds: [idle]}
      - expect: {enemy5.intent.kinds: [attack, cards, summon], enemy5.intent.hits: [2]}
