# Deal more for each card with a tag
cards:
  full_barn:
    cost: 1
    tags: [harvest]
    target: enemy
    do:
      - attack: 6 + 2 * count(deck.where(it.tag.harvest))
scenarios:
  each harvest card adds two:
    encounter: {player: {hp: 50, deck: {full_barn: 3, jab: 4}}, enemies: [post]}
    script:
      - play full_barn enemy1
      - expect: {enemy1.hp: 38}
