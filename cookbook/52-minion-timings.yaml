# Minions that act on play, on death, when hurt or healed, and as a turn starts or ends
# A minion card's `do` runs when it is played. In its unit's triggers, `self` is the minion.
cards:
  mole: {cost: 1, minion: {attack: 1, hp: 2}, do: [draw: 1]}
  puffball:
    cost: 1
    minion: {hp: 1, triggers: [{when: died, do: [{damage: 3, to: foes}]}]}
  badger:
    cost: 1
    minion:
      attack: 1
      hp: 14
      triggers:
        - {when: damaged, do: [{grow: self, attack: 2}]}
        - {when: healed, do: [energy: 1]}
        - {when: turn_start, do: [heal: 1]}
        - {when: turn_end, do: [{damage: 1, to: foes.random}]}
units:
  mower: {hp: 50, moves: {sweep: [{attack: 4, to: foe_minions}]}}
scenarios:
  each minion acts at its own moment:
    encounter:
      player: {hp: 50, deck: [mole, puffball, badger, brace]}
      enemies: [mower]
      rules: {starting_hand: 3}
    script:
      - play mole
      - expect: {hand: [puffball, badger, brace]}
      - play puffball
      - play badger
      - end
      - expect: {graveyard: [mole, puffball], enemy1.hp: 46}
      - expect: {ally3.attack: 3, ally3.hp: 11, energy: 4}
