cards:
  flung_grit:
    cost: 1
    values: {power: 11}
    do:
      - scatter.share: power

units:
  dust_devil:
    hp: 30
    moves:
      whirl:
        - scatter.share: 9 + turn
          rest: strongest

encounters:
  dust_bowl:
    player: {hp: 40, deck: {flung_grit: 5}}
    allies: [{name: Mule, hp: 20}]
    enemies: [dust_devil, {name: Tumbleweed, hp: 8}]

scenarios:
  the weakest takes what does not divide:
    encounter: dust_bowl
    script:
      - play flung_grit
      - expect: {enemy1.hp: 25, enemy2.hp: 2}

  the forecast knows the hero's share:
    encounter: dust_bowl
    script:
      - expect: {forecast.hp_loss: 5, enemy1.intent.kinds: [attack]}
      - end
      - expect: {player.hp: 35, forecast.hp_loss: 6}
