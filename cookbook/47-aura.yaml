# Strengthen allies while it lives
units:
  drummer:
    hp: 6
    hooks: {attack_dealt: {add: 2, of: allies}}
scenarios:
  the aura dies with it:
    encounter: {player: {hp: 50, deck: [jab]}, enemies: [drummer, bruiser]}
    script:
      - expect: {enemy2.intent.hits: [12]}
      - play jab enemy1
      - expect: {enemy2.intent.hits: [10]}
