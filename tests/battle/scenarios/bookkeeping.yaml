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

  a cancelled card stays out of play, and nothing hears it played:
    encounter:
      player: {hp: 30, deck: [oath, flail], statuses: [cadence]}
      enemies: [{unit: post, triggers: [{before: card_played, of: foes, do: [cancel: true]}]}]
    script:
      - play oath
      - play flail
      - expect: {in_play: [], discard_pile: [oath, flail], player.armor: 0, this_turn.cards_played: 0}
