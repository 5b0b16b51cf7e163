# Hit the neighbours, and move an enemy
cards:
  wide_swing: {cost: 1, target: enemy, do: [attack: 6, {attack: 3, to: target.adjacent}]}
  hook: {cost: 0, target: enemy, do: [{move_unit: target, place: 1}]}
scenarios:
  the hooked enemy has one neighbour:
    encounter:
      player: {hp: 50, deck: [hook, wide_swing]}
      enemies: [post, post, post]
    script:
      - play hook enemy3
      - play wide_swing enemy3
      - expect: {enemy3.hp: 44, enemy1.hp: 47, enemy2.hp: 50}
