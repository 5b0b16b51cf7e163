# Target modes
# `target` is what the player aims at. Where there is nothing to choose, the step's `to` says who.
cards:
  ewe: {cost: 0, minion: {attack: 1, hp: 9}}
  pelt: {cost: 0, target: enemy, do: [damage: 1]}
  salve: {cost: 0, target: friend, do: [{heal: 1, to: target}]}
  prod: {cost: 0, target: minion, do: [damage: 2]}
  dun: {cost: 0, target: hero, do: [{lose_hp: 1, to: target}]}
  sleet: {cost: 0, do: [{damage: 1, to: foes}]}
  fold: {cost: 0, do: [{armor: 1, to: team}]}
  tremor: {cost: 0, do: [{damage: 2, to: all_minions}]}
  stray_shot: {cost: 0, do: [{damage: 5, to: foe_minions.random}, lose_hp: 1]}
scenarios:
  each card reaches only what its mode allows:
    encounter:
      player: {hp: 50, deck: [ewe, pelt, salve, prod, dun, sleet, fold, tremor, stray_shot]}
      opponent: {hp: 50, deck: [ewe]}
      rules: {starting_hand: 9, discard_hand: false, draw_per_turn: 0}
    script:
      - play ewe
      - end
      - play ewe
      - end
      - {refuse: play pelt ally1, because: target}
      - {refuse: play salve enemy1, because: target}
      - {refuse: play prod opponent, because: target}
      - {refuse: play dun enemy1, because: target}
      - play pelt enemy1
      - play prod ally1
      - play salve ally1
      - play dun opponent
      - expect: {ally1.hp: 8, enemy1.hp: 8, opponent.hp: 49}
      - play sleet
      - play fold
      - play tremor
      - expect: {ally1.hp: 7, enemy1.hp: 5, player.armor: 1, opponent.hp: 48}
      - play stray_shot
      - expect: {opponent.graveyard: [ewe], player.hp: 49}
