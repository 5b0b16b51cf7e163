# An action's budget, and its two cuts.
cards:
  fizzle: {cost: 0, tags: [exhaust], do: [{lose_hp: 1, to: foes}]}
  prod: {cost: 0, do: [{lose_hp: 1, to: foes}, armor: 7]}
  prod_twice: {cost: 0, do: [{lose_hp: 1, to: foes}, armor: 7, {lose_hp: 1, to: foes}, armor: 100]}
  treadmill: {cost: 0, tags: [exhaust], do: [{repeat: 1000000, do: []}, armor: 1]}
  marathon: {cost: 0, do: [{repeat: 9000, do: [armor: 1]}]}
  gulp: {cost: 0, do: [draw: 1000000000, armor: 3]}
  blur: {cost: 0, target: enemy, do: [{attack: 1, times: 1000000000}]}

units:
  knot:
    hp: 50
    triggers: [{when: damaged, do: [heal: 9]}, {when: healed, do: [lose_hp: 1]}]

scenarios:
  after one cut the card goes on, and is heard:
    encounter:
      player: {hp: 30, deck: [prod], triggers: [{when: card_played, do: [energy: 1]}]}
      enemies: [knot]
    script: [play prod, expect: {player.armor: 7, energy: 4, discard_pile: [prod]}]

  a second cut ends the card, unheard:
    encounter:
      player: {hp: 30, deck: [prod_twice], triggers: [{when: card_played, do: [energy: 1]}]}
      enemies: [knot]
    script: [play prod_twice, expect: {player.armor: 7, energy: 3, discard_pile: [prod_twice]}]

  a cut card goes to its own pile, unheard:
    encounter:
      player: {hp: 30, deck: [treadmill], triggers: [{when: card_exhausted, do: [energy: 1]}]}
      enemies: [post]
    script: [play treadmill, expect: {player.armor: 0, energy: 3, exhaust_pile: [treadmill]}]

  a card whose going is cut has still been played only once:
    encounter:
      player:
        hp: 30
        deck: [fizzle]
        triggers: [{when: card_exhausted, do: [{lose_hp: 1, to: foes}]}]
      enemies: [knot]
    script: [play fizzle, expect: {this_turn.cards_played: 1, exhaust_pile: [fizzle]}]

  a cut drops the triggers that were waiting:
    encounter:
      player:
        hp: 30
        deck: [brace]
        triggers:
          - {when: card_played, do: [{lose_hp: 1, to: foes}]}
          - {when: card_played, do: [energy: 5]}
      enemies: [knot]
    script: [play brace, expect: {energy: 2, player.armor: 4, discard_pile: [brace]}]

  each action has a budget of its own:
    encounter: {player: {hp: 30, deck: {marathon: 3}}, enemies: [post]}
    script: [play marathon, play marathon, play marathon, expect: {player.armor: 27000}]

  a cut in one entry of the phase table leaves the next alone:
    encounter:
      player:
        hp: 30
        deck: [brace]
        statuses: {rot: 2}
        triggers: [{when: turn_start, do: [{lose_hp: 1, to: foes}]}]
      enemies: [knot]
    script: [expect: {phase: PlayerPhase, player.hp: 30, player.status.rot: 1}]

  a move that is cut twice ends, the next enemy moves, and the forecast agrees:
    encounter:
      player: {hp: 30}
      enemies: [{unit: knot, moves: {churn: [lose_hp: 1, attack: 2, lose_hp: 1, attack: 9]}}, ox]
    script:
      - expect: {enemy1.intent.hits: [2], forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 20, turn: 2}

  after one cut the dying die and their triggers run:
    encounter:
      player: {hp: 30, deck: [prod]}
      enemies: [{hp: 1, triggers: [{when: died, do: [{lose_hp: 4, to: player}]}]}, knot]
    script: [play prod, expect: {enemy1.alive: false, player.hp: 26}]

  after two cuts the dying die and no trigger runs:
    encounter:
      player: {hp: 30, deck: [prod_twice]}
      enemies: [{hp: 2, triggers: [{when: died, do: [{lose_hp: 4, to: player}]}]}, knot]
    script: [play prod_twice, expect: {count(enemies): 1, player.hp: 30}]

  an endless draw and endless hits on nobody both end:
    encounter:
      player: {hp: 30, deck: [gulp, blur, stone, stone, stone]}
      enemies: [{hp: 3}, post]
      rules: {hand_max: 2, starting_hand: 2}
    script:
      - play gulp
      - play blur enemy1
      - expect: {player.armor: 3, count(enemies): 1, phase: PlayerPhase}
