# Reduce all damage to 1
statuses:
  mist_form:
    kind: buff
    decay: round_end
    hooks: {damage_taken: {at_most: 1}}
scenarios:
  each hit deals one:
    encounter: {player: {hp: 50, statuses: {mist_form: 1}}, enemies: [bruiser, bruiser]}
    script:
      - expect: {enemy1.intent.hits: [1], forecast.hp_loss: 2}
      - end
      - expect: {player.hp: 48, forecast.hp_loss: 20}
