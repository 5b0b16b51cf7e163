# A second wave
encounters:
  two_waves:
    player: {hp: 50, deck: [jab]}
    enemies: [{hp: 6}]
    triggers:
      - when: died
        of: foes
        if: count(enemies) == 0
        limit: 1
        do: [{summon: bruiser, count: 2, side: foes}]
scenarios:
  the second wave arrives with its intents:
    encounter: two_waves
    script:
      - play jab enemy1
      - expect: {phase: PlayerPhase, enemies: [enemy2, enemy3], forecast.hp_loss: 20}
