# Double an enemy's poison
cards:
  fester:
    cost: 1
    target: enemy
    do:
      - {apply: poison, stacks: target.status.poison}
scenarios:
  doubled poison kills before the move:
    encounter: {player: {hp: 50, deck: [nettle, fester]}, enemies: [{unit: bruiser, hp: 6}]}
    script:
      - play nettle enemy1
      - expect: {forecast.hp_loss: 10}
      - play fester enemy1
      - expect: {enemy1.status.poison: 6, enemy1.intent.acts: false, forecast.outcome: won}
