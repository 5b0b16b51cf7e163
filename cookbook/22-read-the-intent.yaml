# Answer an enemy's intent
cards:
  read_the_swing:
    cost: 0
    target: enemy
    do:
      - {apply: weak, stacks: 2, if: target.intent.attacks}
scenarios:
  only an attacker is weakened:
    encounter: {player: {hp: 50, deck: {read_the_swing: 2}}, enemies: [post, bruiser]}
    script:
      - play read_the_swing enemy1
      - play read_the_swing enemy2
      - expect: {enemy1.status.weak: 0, enemy2.status.weak: 2, enemy2.intent.hits: [7]}
