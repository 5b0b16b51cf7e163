# A card that grows each time it is played
cards:
  snowball:
    cost: 1
    target: enemy
    values: {power: 8}
    do:
      - attack: power
      - {modify: this, add: {power: 5}}
scenarios:
  the second play deals five more:
    encounter: {player: {hp: 50, deck: [snowball]}, enemies: [post]}
    script:
      - play snowball enemy1
      - end
      - play snowball enemy1
      - expect: {enemy1.hp: 29}
