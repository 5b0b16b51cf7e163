# Take wounds a turn late
statuses:
  owed:
    kind: debuff
    decay: turn_end
    decay_all: true
    triggers: [{when: turn_end, do: [lose_hp: stacks]}]
relics:
  slate:
    triggers:
      - before: damaged
        if: event.source != self
        do: [cancel: true, {apply: owed, stacks: event.amount, to: self}]
scenarios:
  the wound lands as the next turn ends:
    encounter: {player: {hp: 50, relics: [slate]}, enemies: [bruiser]}
    script:
      - expect: {forecast.hp_loss: 0}
      - end
      - expect: {player.hp: 50, player.status.owed: 10, forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, player.status.owed: 10}
