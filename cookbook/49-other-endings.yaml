# Survive six turns, or keep an ally alive
encounters:
  until_dawn:
    player: {hp: 70}
    enemies: [bruiser]
    rules: {win_if: turn > 6}
  the_lamb:
    player: {hp: 50}
    allies: [{name: Lamb, hp: 12}]
    enemies: [{hp: 50, moves: {snap: [{attack: 8, to: foes.lowest(it.hp)}]}}]
    rules: {lose_if: count(allies) == 0}
scenarios:
  six turns survived is a win:
    encounter: until_dawn
    script: [end, end, end, end, expect: {forecast.outcome: none},
             end, expect: {forecast.outcome: won}, end, expect: {phase: BattleWon}]
  the forecast sees the lamb fall:
    encounter: the_lamb
    script:
      - end
      - expect: {ally1.hp: 4, forecast.hp_loss: 0, forecast.outcome: lost}
      - end
      - expect: {phase: BattleLost}
