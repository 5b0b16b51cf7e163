# Take a hit for an ally
units:
  sheepdog:
    hp: 8
    triggers:
      - {before: attacked, of: allies, do: [cancel: true, {damage: event.amount, to: self}]}
scenarios:
  the dog takes the first hit, and falls:
    encounter: {player: {hp: 50}, allies: [sheepdog], enemies: [bruiser, bruiser]}
    script:
      - expect: {forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, ally1.alive: false}
