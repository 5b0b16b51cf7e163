# A status that must last until your next turn
# With `fresh`, it does not decay before the next turn starts.
cards:
  hangover:
    tags: [unplayable]
    triggers: [{when: turn_end, do: [{apply: weak, to: self, fresh: true}]}]
scenarios:
  it still counts a turn later:
    encounter:
      player: {hp: 50, deck: [hangover, jab]}
      enemies: [post]
    script: [end, play jab enemy1, expect: {enemy1.hp: 46}]
