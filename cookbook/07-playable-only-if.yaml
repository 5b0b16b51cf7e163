# Playable only on a condition
cards:
  single_mind:
    cost: 0
    tags: [attack]
    target: enemy
    hooks: {can_play: {deny: not hand.all(it.tag.attack)}}
    do: [attack: 14]
scenarios:
  a skill in hand forbids it:
    encounter: {player: {hp: 50, deck: [single_mind, jab, brace]}, enemies: [post]}
    script:
      - {refuse: play single_mind enemy1, because: cancelled}
      - play brace
      - play single_mind enemy1
      - expect: {enemy1.hp: 36}
