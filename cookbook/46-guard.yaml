# Must be killed first
units:
  gatepost:
    hp: 6
    hooks: {can_be_targeted: {deny: true, of: allies}}
scenarios:
  its ally is out of reach until it falls:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [gatepost, post]}
    script:
      - {refuse: play jab enemy2, because: target}
      - play jab enemy1
      - play jab enemy2
      - expect: {enemy2.hp: 44}
