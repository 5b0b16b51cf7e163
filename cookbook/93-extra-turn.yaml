# Take another turn
cards:
  stolen_hour: {cost: 3, tags: [exhaust], do: [extra_turn: 1]}
scenarios:
  the enemy waits:
    encounter:
      player: {hp: 50, deck: [stolen_hour]}
      enemies: [bruiser]
    script:
      - play stolen_hour
      - expect: {forecast.hp_loss: 0}
      - end
      - expect: {player.hp: 50, energy: 3, forecast.hp_loss: 10}
