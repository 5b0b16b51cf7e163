# Results, tallies and the small print of statuses, piles and plays.
statuses:
  ward: {kind: buff, triggers: [{when: status_gained, if: event.status.id == 'might', do: [armor: 1]}]}
  gloom: {kind: debuff, signed: true, decay: turn_end}

cards:
  muster:
    cost: 0
    do:
      - {summon: post, count: 2, as: called}
      - {apply: might, stacks: 3, to: called.units, as: given}
      - armor: called.amount * 100 + given.amount
  waver: {cost: 0, do: [{apply: might, stacks: 2}, {apply: might, stacks: -1}]}
  burn_one: {cost: 0, do: [{exhaust: 1, pick: first}]}
  overnight: {cost: 0, do: [{delay: 1, at: turn_start, do: [energy: 4]}]}
  echo_last: {cost: 0, do: [replay: discard_pile.last]}
  oath: {cost: 0, tags: [power], hooks: {armor_gained: {add: 9}}}

scenarios:
  results count units summoned and stacks given:
    encounter: {player: {hp: 30, deck: [muster]}, enemies: [post]}
    script: [play muster, expect: {player.armor: 206, ally2.status.might: 3}]

  losing stacks is not gaining them:
    encounter: {player: {hp: 30, deck: [waver], statuses: [ward]}, enemies: [post]}
    script: [play waver, expect: {player.armor: 1}]

  a signed status decays toward zero from below:
    encounter: {player: {hp: 30, statuses: {gloom: -3}}, enemies: [post]}
    script: [end, expect: {player.status.gloom: -2}]

  draws and exhausts are tallied, and a draw stops at its count:
    encounter:
      player: {hp: 30, deck: [burn_one, stone, peek, jab, jab, jab]}
      enemies: [post]
      rules: {starting_hand: 3, overdraw: stop}
    script:
      - play burn_one
      - play peek
      - expect: {this_turn.cards_drawn: 2, this_turn.cards_exhausted: 1, draw_pile: [jab]}

  a starting hand past the limit stays on the pile under stop:
    encounter:
      player: {hp: 30, deck: [jab, brace, peek]}
      enemies: [post]
      rules: {hand_max: 2, overdraw: stop}
    script: [expect: {hand: [jab, brace], draw_pile: [peek], discard_pile: []}]

  a starting hand past the limit is the player's to trim under choose:
    encounter:
      player: {hp: 30, deck: [jab, brace, peek]}
      enemies: [post]
      rules: {hand_max: 2, overdraw: choose}
    script: [choose jab, expect: {hand: [brace, peek], discard_pile: [jab]}]

  steps delayed to a turn's start wait for the next one:
    encounter: {player: {hp: 30, deck: [overnight]}, enemies: [post]}
    script: [play overnight, end, expect: {energy: 7}]

  a fleeing unit is heard:
    encounter:
      player: {hp: 30, triggers: [{when: fled, of: foes, do: [gold: 5]}]}
      enemies: [{hp: 5, moves: {bolt: [flee: self]}}, post]
    script: [end, expect: {gold: 5, enemy1.alive: false}]

  a replayed card is not played:
    encounter: {player: {hp: 30, deck: [brace, echo_last]}, enemies: [post]}
    script: [play brace, play echo_last, expect: {player.armor: 8, this_turn.played: [brace, echo_last]}]

  a cancelled card stays out of play, and raises no card_played:
    encounter:
      player: {hp: 30, deck: [oath, flail], statuses: [cadence]}
      enemies: [{unit: post, triggers: [{before: card_played, of: foes, do: [cancel: true]}]}]
    script:
      - play oath
      - play flail
      - expect: {in_play: [], discard_pile: [oath, flail], player.armor: 0, this_turn.cards_played: 0}

  an enemy's armor lasts through the player's turn, and goes as its own starts:
    encounter: {player: {hp: 30}, enemies: [{hp: 9, moves: {curl: [armor: 4]}}]}
    script: [end, expect: {enemy1.armor: 4}, end, expect: {enemy1.armor: 4}]

  a hook changes the turn's draw:
    encounter: {player: {hp: 30, deck: {jab: 9}, hooks: {draw_count: {add: -3}}}, enemies: [post]}
    script: [expect: {count(hand): 5}, end, expect: {count(hand): 2}]

  a victory's own triggers can still lose the battle:
    encounter:
      player: {hp: 3, deck: [jab], triggers: [{when: battle_won, do: [lose_hp: 3]}]}
      enemies: [hp: 5]
    script: [play jab enemy1, expect: {phase: BattleLost}]

  a side's event names that side's hero, and the forecast goes on past a choice:
    encounter:
      player:
        hp: 30
        deck: [jab, brace]
        triggers: [{when: turn_end, do: [discard: 1, {armor: 3, to: event.source}]}]
      enemies: [ox]
    script: [expect: {forecast.depends_on: [], forecast.hp_loss: 5}]

  a step ends this turn and no other:
    encounter:
      player: {hp: 30, deck: [brace], triggers: [{when: card_played, limit: 1, do: [end_turn: true]}]}
      enemies: [post]
    script: [play brace, expect: {turn: 2}, play brace, expect: {turn: 2, phase: PlayerPhase}]

  an enemy's heal does not make the hero less short:
    encounter:
      player: {hp: 3}
      enemies: [ox, {hp: 5, max_hp: 9, moves: {mend: [heal: 2]}}]
    script: [expect: {forecast.short_by: 6}]
