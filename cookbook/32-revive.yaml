# Rise again, once a run
relics:
  ember_heart:
    triggers:
      - {before: died, limit: 1, per: run, do: [heal: self.max_hp / 2]}
scenarios:
  the second death is final:
    campaign:
      player: {hp: 5, max_hp: 16, relics: [ember_heart], deck: [jab]}
      encounters: [{enemies: [{unit: bruiser, hp: 6}]}, {enemies: [bruiser]}]
    script:
      - expect: {forecast.lethal: false, forecast.hp_after: 8}
      - end
      - play jab enemy1
      - choose skip
      - expect: {player.hp: 8, forecast.lethal: true}
