# Work out an amount for each enemy
cards:
  lance_the_boils:
    cost: 2
    do:
      - for_each: enemies.where(it.status.poison > 0)
        do:
          - {lose_hp: 3 * it.status.poison, to: it}
          - {remove: poison, to: it}
scenarios:
  each enemy pays for its own poison:
    encounter:
      player: {hp: 50, deck: [lance_the_boils]}
      enemies: [{hp: 50, statuses: {poison: 2}}, post, {hp: 50, statuses: {poison: 5}}]
    script:
      - play lance_the_boils
      - expect: {enemy1.hp: 44, enemy2.hp: 50, enemy3.hp: 35, enemy3.status.poison: 0}
