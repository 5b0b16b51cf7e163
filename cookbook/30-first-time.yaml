# The first time you lose HP
relics:
  smelling_salts:
    triggers:
      - {when: damaged, limit: 1, do: [draw: 3]}
scenarios:
  only the first wound draws:
    encounter: {player: {hp: 50, relics: [smelling_salts], deck: {bleed: 12}}, enemies: [post]}
    script:
      - play bleed
      - expect: {count(hand): 7}
      - play bleed
      - expect: {count(hand): 6}
