# Skills cost 0, and exhaust
cards:
  spendthrift:
    cost: 3
    tags: [power]
    hooks: {card_cost: {at_most: 0, if: card.tag.skill}}
    triggers:
      - {when: card_played, if: event.card.tag.skill, do: [exhaust: event.card]}
scenarios:
  skills are free once:
    encounter: {player: {hp: 50, deck: [spendthrift, brace, jab]}, enemies: [post]}
    script:
      - play spendthrift
      - play brace
      - {refuse: play jab enemy1, because: energy}
      - expect: {player.armor: 5, exhaust_pile: [brace]}
