# Upgrade each card that is created
cards:
  workshop:
    cost: 1
    tags: [power]
    triggers: [{when: card_created, do: [upgrade: event.card]}]
  whittle: {cost: 0, do: [{add_card: jab, pile: hand}]}
scenarios:
  the new jab is upgraded:
    encounter:
      player: {hp: 50, deck: [workshop, whittle]}
      enemies: [post]
    script: [play workshop, play whittle, expect: {hand: [jab+]}]
