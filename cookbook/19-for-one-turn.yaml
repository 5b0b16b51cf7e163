# Gain strength until the end of the turn
cards:
  deep_breath:
    cost: 0
    do:
      - {apply: strength, stacks: 2, lasts: turn}
scenarios:
  only the borrowed stacks go:
    encounter: {player: {hp: 50, statuses: {strength: 1}, deck: [deep_breath, jab]}, enemies: [post]}
    script:
      - play deep_breath
      - play jab enemy1
      - end
      - expect: {enemy1.hp: 41, player.status.strength: 1}
