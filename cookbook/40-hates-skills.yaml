# Gain strength whenever you play a skill
units:
  goaded_ram:
    unit: bruiser
    triggers:
      - when: card_played
        of: foes
        if: event.card.tag.skill
        do: [{apply: strength, stacks: 2}]
scenarios:
  a skill raises its intent at once:
    encounter: {player: {hp: 50, deck: [jab, brace]}, enemies: [goaded_ram]}
    script:
      - play jab enemy1
      - expect: {enemy1.intent.hits: [10]}
      - play brace
      - expect: {enemy1.intent.hits: [12], forecast.hp_loss: 7}
