# Gain strength until the end of the turn
# `lasts` counts the holder's turns, so on an enemy it covers the coming move.
cards:
  deep_breath:
    cost: 0
    do:
      - {apply: strength, stacks: 2, lasts: turn}
  trip:
    cost: 0
    target: enemy
    do:
      - {apply: strength, stacks: -4, to: target, lasts: turn}
scenarios:
  only the borrowed stacks go:
    encounter: {player: {hp: 50, statuses: {strength: 1}, deck: [deep_breath, jab]}, enemies: [post]}
    script:
      - play deep_breath
      - play jab enemy1
      - end
      - expect: {enemy1.hp: 41, player.status.strength: 1}
  a tripped enemy is weaker for one move:
    encounter: {player: {hp: 50, deck: [trip]}, enemies: [bruiser]}
    script:
      - play trip enemy1
      - expect: {forecast.hp_loss: 6}
      - end
      - expect: {player.hp: 44, forecast.hp_loss: 10}
