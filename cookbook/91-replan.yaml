# An enemy that rolls a new move when it is attacked
# `replan` walks its graph again, and avoids the move that it drops if it can. With `move`, it walks from that node.
units:
  weathercock:
    hp: 50
    order: random
    moves: {peck: [attack: 4], dive: [attack: 12]}
    triggers: [{when: attacked, do: [replan: self]}]
scenarios:
  the intent changes at once, and the forecast with it:
    encounter:
      player: {hp: 50, deck: {nick: 5}}
      enemies: [weathercock]
    script:
      - expect: {enemy1.intent.hits: [12]}
      - play nick enemy1
      - expect: {enemy1.intent.hits: [4], forecast.hp_loss: 4}
