# Upgrade a card in your hand
cards:
  hone:
    cost: 0
    do:
      - {upgrade: 1, from: hand.where(it.upgradable)}
scenarios:
  the upgrade ends with the battle:
    campaign:
      player: {hp: 50, deck: [hone, jab, brace]}
      encounters: [{enemies: [{hp: 9}]}, {enemies: [post]}]
    script:
      - play hone
      - play jab+ enemy1
      - choose skip
      - expect: {hand: [hone, jab, brace]}
