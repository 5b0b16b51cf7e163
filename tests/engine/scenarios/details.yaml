# Small rules that no larger scenario happens to rest on.
cards:
  second_thought: {cost: 0, do: [draw: 1, gold: this_turn.cards_drawn]}
  muffle: {cost: 0, target: enemy, do: [{silence: target, as: hushed}, gold: count(hushed.units)]}
  kit_out: {cost: 0, do: [{add_card: brace, pile: hand}, discard: hand.first]}
  call_two: {cost: 0, do: [{summon: post, count: 2, as: came}, gold: count(came.units)]}
  forked:
    cost: 0
    values: {worth: 1}
    upgrades: {left: {values: {worth: 2}}, right: {values: {worth: 3}}}
    do: [gold: worth]
  temper: {cost: 0, do: [upgrade: all]}
  thistle: {cost: 0, do: [lose_hp: 3]}
  clover: {cost: 0}
  dock: {cost: 0, upgrade: {cost: 0}}
  nettle: {cost: 0, upgrade: {triggers: [{when: healed, do: [lose_hp: 3]}]}}

scenarios:
  a draw counts only the cards that it adds to the hand:
    encounter:
      player: {hp: 9, deck: [second_thought, jab, jab, brace]}
      enemies: [post]
      rules: {starting_hand: 3}
    script: [play second_thought, expect: {gold: 1}]

  a silence names the unit that it reached:
    encounter: {player: {hp: 9, deck: [muffle]}, enemies: [post]}
    script: [play muffle enemy1, expect: {gold: 1}]

  moving a card is not making one:
    encounter:
      player: {hp: 9, deck: [kit_out, jab], triggers: [{when: card_created, do: [gold: 1]}]}
      enemies: [post]
    script: [play kit_out, expect: {gold: 1, discard_pile: [jab, kit_out]}]

  a side with lanes has no more room than it has lanes:
    encounter: {player: {hp: 9, deck: [call_two]}, enemies: [post], rules: {lanes: 1}}
    script: [play call_two, expect: {gold: 1, count(allies): 1}]

  free lanes give no room beyond the most units:
    encounter:
      player: {hp: 9, deck: [call_two]}
      enemies: [post]
      rules: {lanes: 3, max_units: 1}
    script: [play call_two, expect: {gold: 1, count(allies): 1}]

  the upgrade that is picked is the one that is taken:
    encounter: {player: {hp: 9, deck: [temper, forked]}, enemies: [post]}
    script: [play temper, choose 1, play 1, expect: {gold: 2}]

  an encounter's hook on the player's foes changes their attacks:
    encounter:
      player: {hp: 20}
      enemies: [ox]
      hooks: {attack_dealt: {of: foes, add: 3}}
    script: [expect: {enemy1.intent.hits: [11]}, end, expect: {player.hp: 9}]

  armor is a defence, and taking it away is not:
    encounter:
      player: {hp: 9}
      enemies: [{hp: 9, moves: {duck: [armor: 2]}}, {hp: 9, moves: {strip: [{armor: -2, to: player}]}}]
    script: [expect: {enemy1.intent.kinds: [defend], enemy2.intent.kinds: [special]}]

  a choice on the way to the next turn makes the forecast say so:
    encounter:
      player:
        hp: 9
        triggers: [{when: turn_end, do: [choose_one: [do: [lose_hp: 2], do: [gold: -1]]]}]
      enemies: [post]
    script: [expect: {forecast.depends_on: [choice]}]

  replaying a card that is yet to be drawn makes the forecast depend on the draw:
    encounter:
      player: {hp: 9, deck: [clover, thistle], triggers: [{when: turn_start, do: [replay: all]}]}
      enemies: [post]
      rules: &one_card_later {starting_hand: 0, draw_per_turn: 1}
    script: [expect: {forecast.depends_on: [draw]}]

  so does upgrading one, if the upgrade may have a trigger:
    encounter:
      player:
        hp: 5
        max_hp: 9
        deck: [dock, nettle]
        triggers: [{when: turn_start, do: [upgrade: all, heal: 1]}]
      enemies: [post]
      rules: *one_card_later
    script: [expect: {forecast.depends_on: [draw]}]
