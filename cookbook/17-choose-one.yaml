# Choose one of two effects
cards:
  crossroads:
    cost: 1
    target: enemy
    do:
      - choose_one:
          - {name: Strike, do: [attack: 9]}
          - {name: Guard, do: [armor: 7]}
scenarios:
  only the chosen mode runs:
    encounter: {player: {hp: 50, deck: {crossroads: 2}}, enemies: [bruiser]}
    script:
      - play crossroads enemy1
      - choose guard
      - expect: {enemy1.hp: 50, forecast.hp_loss: 3}
      - play crossroads enemy1
      - choose strike
      - expect: {enemy1.hp: 41, player.armor: 7}
