# Count down and explode
units:
  puffball:
    hp: 30
    moves:
      three: []
      two: []
      one: []
      burst: [damage: 25, destroy: self]
scenarios:
  it bursts on the fourth turn:
    encounter: {player: {hp: 50}, enemies: [puffball]}
    script:
      - end
      - end
      - expect: {forecast.hp_loss: 0}
      - end
      - expect: {forecast.hp_loss: 25, forecast.outcome: won}
      - end
      - expect: {player.hp: 25, phase: BattleWon}
