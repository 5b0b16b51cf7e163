# Prevent the next loss of HP
statuses:
  straw_double:
    kind: buff
    triggers:
      - {before: damaged, spend: 1, do: [cancel: true]}
scenarios:
  a hit that armor stops does not spend it:
    encounter:
      player: {hp: 50, statuses: {straw_double: 1}, deck: {brace: 2}}
      enemies: [bruiser, {unit: bruiser, statuses: {strength: 5}}, bruiser]
    script:
      - play brace
      - play brace
      - expect: {forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, player.status.straw_double: 0}
