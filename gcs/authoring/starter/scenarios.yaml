# yaml-language-server: $schema=gcs.schema.json
scenarios:
  oil makes a swing hit harder:
    encounter:
      player: {hp: 40, deck: [spill_oil, lantern_swing, raise_shutter]}
      enemies: [{unit: cellar_moth, hp: 30}]
    script:
      - play spill_oil enemy1
      - play lantern_swing enemy1
      - expect: {enemy1.hp: 21, forecast.hp_loss: 6}
      - play raise_shutter
      - end
      - expect: {player.hp: 39}
