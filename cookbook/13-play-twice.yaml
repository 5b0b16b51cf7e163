# Your next attack is played twice
statuses:
  echo:
    kind: buff
    decay: turn_end
    decay_all: true
    triggers:
      - {when: card_played, if: event.card.tag.attack, spend: 1, do: [replay: event.card]}
cards:
  follow_through: {cost: 0, tags: [skill], do: [apply: echo]}
scenarios:
  only the next attack echoes:
    encounter: {player: {hp: 50, deck: [follow_through, brace, jab, jab]}, enemies: [post, post]}
    script:
      - play follow_through
      - play brace
      - play jab enemy2
      - expect: {player.armor: 5, enemy2.hp: 38}
      - play jab enemy1
      - expect: {enemy1.hp: 44}
