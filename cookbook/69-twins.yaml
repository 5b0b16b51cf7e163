# Twins that must fall in the same turn
units:
  briar_twin:
    hp: 6
    moves: {lash: [attack: 5]}
    triggers:
      - when: turn_end
        if: not allies.any(it.id == 'briar_twin')
        do: [summon: briar_twin]
scenarios:
  a lone twin grows the other back:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [briar_twin, briar_twin]}
    script:
      - play jab enemy1
      - expect: {forecast.hp_loss: 5}
      - end
      - expect: {enemies: [enemy2, enemy3], forecast.hp_loss: 10}
      - play jab enemy2
      - play jab enemy3
      - expect: {phase: BattleWon}
