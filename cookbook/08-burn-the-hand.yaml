# Exhaust your hand for damage
cards:
  stubble_fire:
    cost: 2
    target: enemy
    do:
      - {exhaust: all, as: burnt}
      - attack: 7 * count(burnt.cards)
scenarios:
  seven for each card exhausted:
    encounter: {player: {hp: 50, deck: [stubble_fire, jab, jab, brace]}, enemies: [post]}
    script:
      - play stubble_fire enemy1
      - expect: {enemy1.hp: 29, exhaust_pile: [jab, jab, brace]}
