# Gain armor when first hit
units:
  woodlouse:
    hp: 20
    triggers:
      - {when: attacked, limit: 1, do: [armor: 4]}
scenarios:
  it curls up once:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [woodlouse]}
    script:
      - play jab enemy1
      - expect: {enemy1.hp: 14, enemy1.armor: 4}
      - play jab enemy1
      - expect: {enemy1.hp: 12, enemy1.armor: 0}
