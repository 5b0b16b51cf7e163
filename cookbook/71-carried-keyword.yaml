# A keyword that cards and units carry
# It brings its tags, triggers and hooks. `modify` can give it to a card.
keywords:
  brew:
    tags: [retain]
    triggers: [{when: turn_end, do: [{modify: this, add: {power: n}, lasts: played}]}]
  plated:
    hooks: {attack_taken: {add: -n}}
cards:
  cider: {cost: 1, target: enemy, keywords: {brew: 3}, values: {power: 5}, do: [attack: power]}
  cellar: {cost: 0, do: [{modify: hand.where(it.tag.attack), keywords: {brew: 2}}]}
units:
  tortoise: {hp: 50, keywords: {plated: 1}}
scenarios:
  held cards grow, and the plated enemy takes less:
    encounter:
      player: {hp: 50, deck: [cider, cellar, jab]}
      enemies: [tortoise]
    script:
      - play cellar
      - end
      - play cider enemy1
      - play jab enemy1
      - expect: {enemy1.hp: 36}
