# Hit the weakest enemy three times
# Each hit of `times` picks its target again.
cards:
  cull:
    cost: 1
    do:
      - {attack: 4, times: 3, to: enemies.lowest(it.hp)}
scenarios:
  the third hit finds a new target:
    encounter: {player: {hp: 50, deck: [cull]}, enemies: [post, {hp: 7}, {hp: 20}]}
    script:
      - play cull
      - expect: {enemy1.hp: 50, enemy2.alive: false, enemy3.hp: 16}
