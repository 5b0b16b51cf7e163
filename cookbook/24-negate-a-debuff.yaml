# Negate the next debuff
# A `before` trigger holds an effect back, and `cancel` stops it.
statuses:
  charm:
    kind: buff
    triggers:
      - {before: status_gained, if: event.status.kind == 'debuff', spend: 1, do: [cancel: true]}
scenarios:
  one charm stops one debuff:
    encounter:
      player: {hp: 50, statuses: {charm: 1}}
      enemies: [{hp: 50, moves: {hex: [apply: vulnerable, attack: 10]}}]
    script:
      - expect: {forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, player.status.charm: 0, forecast.hp_loss: 15}
