# Poison that spreads on death
relics:
  plague_bell:
    triggers:
      - when: died
        of: foes
        if: event.target.status.poison > 0
        do: [{apply: poison, stacks: event.target.status.poison, to: enemies}]
scenarios:
  the dead pass their poison on:
    encounter:
      player: {hp: 50, relics: [plague_bell], deck: [nettle]}
      enemies: [{hp: 2}, bruiser]
    script:
      - play nettle enemy1
      - end
      - expect: {enemy1.alive: false, enemy2.status.poison: 2}
