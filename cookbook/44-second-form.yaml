# Rise once, with a new graph
units:
  barrow_knight:
    hp: 6
    max_hp: 40
    moves: {cut: [attack: 8]}
    triggers:
      - before: died
        limit: 1
        do: [heal: self.max_hp, remove: debuffs, follow: risen]
flowgraphs:
  risen:
    nodes:
      rage: [{attack: 6, times: 3}]
scenarios:
  it rises clean, with a new intent:
    encounter: {player: {hp: 50, deck: [nettle, jab]}, enemies: [barrow_knight]}
    script:
      - play nettle enemy1
      - play jab enemy1
      - expect: {enemy1.hp: 40, enemy1.status.poison: 0, enemy1.intent.hits: [6, 6, 6]}
