# Everything takes damage each turn
encounters:
  hailstorm:
    player: {hp: 50}
    enemies: [bruiser, {unit: bruiser, hp: 1}]
    triggers:
      - {when: turn_end, do: [{damage: 1, to: everyone}]}
scenarios:
  the hail is in the forecast:
    encounter: hailstorm
    script:
      - expect: {enemy2.intent.acts: false, forecast.hp_loss: 11}
      - end
      - expect: {player.hp: 39, enemy1.hp: 49}
