scenarios:
  a minion shields its own lane and no other:
    encounter:
      player: {unit: rockpooler, deck: [shore_crab]}
      enemies: [{unit: ripple, place: 2}, {unit: ripple, place: 3}]
      rules: {lanes: 4}
    script:
      - expect: {forecast.hp_loss: 6}
      - play shore_crab
      - choose 2
      - expect: {forecast.hp_loss: 3}
      - end
      - expect: {player.hp: 37, ally1.hp: 3, enemy1.hp: 7, enemy2.hp: 10}

  a lobster must be fed, and its meal leaves a shell:
    encounter:
      player: {unit: rockpooler, deck: [lobster, sandhopper, skim_a_shell]}
      enemies: [breaker]
      rules: {lanes: 4}
    script:
      - {refuse: play lobster, because: resource}
      - {refuse: play skim_a_shell enemy1, because: resource}
      - play sandhopper
      - choose 1
      - play lobster
      - choose 1
      - expect: {shells: 1, minions.count: 1, ally2.place: 1}
      - play skim_a_shell enemy1
      - expect: {shells: 0, enemy1.hp: 20}

  the gull changes lane before it strikes:
    encounter:
      player: {unit: rockpooler, deck: [urchin]}
      enemies: [{unit: gull, place: 1}]
      rules: {lanes: 4}
    script:
      - play urchin
      - choose 2
      - end
      - end
      - expect: {enemy1.place: 2, enemy1.hp: 10, ally1.hp: 7, player.hp: 34}
