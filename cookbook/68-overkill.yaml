# Spill spare damage onto the next enemy
# `hit.amount` is the hit before armor, so what armor stopped spills over too.
cards:
  cleave_through:
    cost: 2
    target: enemy
    do:
      - {attack: 15, as: hit}
      - {damage: hit.amount - hit.hp_lost, to: enemies.first, if: hit.killed}
scenarios:
  what the kill did not need spills over:
    encounter:
      player: {hp: 50, deck: [cleave_through]}
      enemies: [{hp: 7}, post]
    script:
      - play cleave_through enemy1
      - expect: {enemy2.hp: 42}
