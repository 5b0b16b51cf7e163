# Deal damage whenever you gain armor
cards:
  spiked_wall:
    cost: 1
    tags: [power]
    triggers:
      - {when: armor_gained, do: [{damage: 3, to: enemies.random}]}
scenarios:
  each gain of armor hits one enemy:
    encounter: {player: {hp: 50, deck: [spiked_wall, brace, brace]}, enemies: [post, post]}
    script:
      - play spiked_wall
      - play brace
      - play brace
      - expect: {enemies.sum(it.hp): 94}
