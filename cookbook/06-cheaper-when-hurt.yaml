# Cost less for each wound
cards:
  grudge:
    cost: 4
    target: enemy
    hooks: {card_cost: {add: -this_battle.times_hurt}}
    do: [attack: 18]
scenarios:
  two wounds take two off the cost:
    encounter: {player: {hp: 50, deck: [grudge, bleed, bleed]}, enemies: [post]}
    script:
      - {refuse: play grudge enemy1, because: energy}
      - play bleed
      - play bleed
      - play grudge enemy1
      - expect: {energy: 1, enemy1.hp: 32}
