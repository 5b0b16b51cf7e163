# A keyword of your own
# A `signal` is an event that any trigger can hear.
cards:
  toll: {cost: 1, do: [{signal: chime, amount: 2}]}
  belfry:
    cost: 0
    tags: [power]
    triggers:
      - {when: signal.chime, do: [{damage: event.amount, to: enemies}]}
  handbell:
    cost: 0
    tags: [retain]
    values: {guard: 1}
    do: [armor: guard]
    triggers:
      - {when: signal.chime, do: [{modify: this, add: {guard: 3}, lasts: played}]}
scenarios:
  a power and a card in hand both hear it:
    encounter: {player: {hp: 50, deck: [belfry, handbell, toll]}, enemies: [post]}
    script:
      - play belfry
      - play toll
      - play handbell
      - expect: {enemy1.hp: 48, player.armor: 4}
      - end
      - play handbell
      - expect: {player.armor: 1}
