# yaml-language-server: $schema=gcs.schema.json
scenarios:
  a soaked enemy is hit harder:
    encounter:
      player: {hp: 40, deck: [brine, gaff, dig_in]}
      enemies: [{unit: crab, hp: 24}]
    script:
      - play brine enemy1
      - play gaff enemy1
      - expect: {enemy1.hp: 16, forecast.hp_loss: 7}
      - play dig_in
      - end
      - expect: {player.hp: 38}

  the conger thrashes once it is badly hurt:
    encounter:
      player: {hp: 40, deck: [gaff]}
      enemies: [{unit: conger, hp: 34}]
    script:
      - expect: {forecast.hp_loss: 0}
      - play gaff enemy1
      - expect: {forecast.hp_loss: 9}
