cards:
  hound: {cost: 1, minion: {attack: 3, hp: 4}}
  terrier: {cost: 1, target: enemy, minion: {attack: 1, hp: 2, ready: true}, do: [damage: 2]}
  snare:
    cost: 0
    type: trap
    triggers: [{before: attacked, of: team, do: [cancel: true, {damage: 4, to: event.source}]}]
  gag:
    cost: 0
    type: trap
    triggers: [{before: card_played, of: foes, do: [cancel: true]}]
  pit:
    cost: 0
    type: trap
    triggers: [{before: attacks, of: foes, do: [cancel: true]}]
  flail:
    cost: 0
    type: equipment
    charges: 2
    hooks: {attack: {add: 4}}
    triggers: [{when: attacks, spend: 1, do: []}]
  rally: {cost: 0, target: friendly_minion, do: [{apply: roused, to: target, lasts: 2}]}
  goad: {cost: 0, target: enemy_minion, do: [{apply: roused, to: target, lasts: turn}]}
  hush: {cost: 0, target: minion, do: [silence: target]}
  wreath:
    cost: 0
    type: enchantment
    target: minion
    hooks: {max_hp: {add: 3}}
    triggers: [{when: died, do: [draw: 1]}]

statuses:
  roused: {kind: buff, hooks: {attack: {add: 2}, max_hp: {add: 2}}}

scenarios:
  an enemy's graph can pick on a minion, and the forecast knows:
    encounter:
      player: {hp: 30, deck: [hound]}
      enemies: [{hp: 20, moves: {maul: [{attack: 3, times: 3, to: foes.lowest(it.hp)}]}}]
    script:
      - expect: {forecast.hp_loss: 9}
      - play hound
      - expect: {enemy1.intent.hits: [3, 3, 3], forecast.hp_loss: 3}
      - end
      - expect: {player.hp: 27, graveyard: [hound]}

  a minion is in play for its card's steps, and a ready one attacks at once:
    encounter: {player: {hp: 30, deck: [terrier]}, enemies: [{hp: 9, attack: 1}]}
    script: [play terrier enemy1, attack ally1 enemy1, expect: {enemy1.hp: 6, ally1.hp: 1}]

  a trap springs once, and is forecast:
    encounter: {player: {hp: 30, deck: [snare]}, enemies: [ox, ox]}
    script:
      - play snare
      - expect: {forecast.hp_loss: 8, enemy1.intent.hits: []}
      - end
      - expect: {player.hp: 22, enemy1.hp: 26, in_play: []}

  a trap cancels a card, which is paid for and never enters play:
    encounter: {player: {hp: 30, deck: [gag]}, opponent: {hp: 30, deck: [hound, hound]}}
    script:
      - play gag
      - end
      - play hound
      - expect: {opponent.energy: 2, opponent.discard_pile: [hound], count(foe_minions): 0}
      - play hound
      - expect: {count(foe_minions): 1}

  a trap cancels both halves of a fight:
    encounter: {player: {hp: 30, deck: [pit, hound]}, opponent: {hp: 30, deck: [terrier]}}
    script:
      - play pit
      - play hound
      - end
      - play terrier player
      - attack enemy1 ally1
      - expect: {ally1.hp: 4, enemy1.hp: 2, enemy1.actions: 0, in_play: [hound]}

  equipment lets the hero fight until it wears out:
    encounter: {player: {hp: 30, deck: [flail]}, enemies: [post], rules: {draw_per_turn: 0}}
    script:
      - {refuse: attack player enemy1, because: cancelled}
      - play flail
      - attack player enemy1
      - {refuse: attack player enemy1, because: no_actions}
      - end
      - attack player enemy1
      - expect: {enemy1.hp: 22, discard_pile: [flail], player.attack: 0}

  a timed buff ends on time:
    encounter: {player: {hp: 30, deck: [hound, rally]}, enemies: [post]}
    script:
      - play hound
      - play rally ally1
      - end
      - expect: {ally1.attack: 5, ally1.hp: 6}
      - end
      - expect: {ally1.attack: 3, ally1.hp: 4}

  in a duel, a timed buff counts only its holder's turns:
    encounter: {player: {hp: 30, deck: [hound, rally]}, opponent: {hp: 30, deck: [goad]}}
    script:
      - play hound
      - play rally ally1
      - end
      - play goad ally1
      - end
      - expect: {ally1.status.roused: 2}
      - end
      - expect: {ally1.status.roused: 0}

  silence strips text, statuses and enchantments without killing:
    encounter:
      player: {hp: 30, deck: [wreath, jab, hush, jab]}
      enemies: [{hp: 4, statuses: {exposed: 1}, triggers: [{when: died, do: [{lose_hp: 9, to: player}]}]}]
      rules: {starting_hand: 4}
    script:
      - play wreath enemy1
      - expect: {enemy1.hp: 7}
      - play hush enemy1
      - expect: {enemy1.hp: 4, enemy1.max_hp: 4, enemy1.status.exposed: 0, discard_pile: [wreath, hush]}
      - play jab enemy1
      - expect: {phase: BattleWon, player.hp: 30}

  an enchantment triggers on its host's death:
    encounter:
      player: {hp: 30, deck: [wreath, jab, brace]}
      enemies: [{hp: 2}, post]
      rules: {starting_hand: 2}
    script: [play wreath enemy1, play jab enemy1, expect: {hand: [brace], discard_pile: [wreath, jab]}]

  each seat takes its own mulligan, and a timeout takes the default and passes the turn:
    encounter:
      player: {hp: 30, deck: [toss, jab, brace]}
      opponent: {hp: 30, deck: [stone, jab]}
      rules: {mulligan: true, discard_hand: false, draw_per_turn: 0}
    script:
      - timeout
      - choose stone
      - expect: {hand: [toss, jab, brace], opponent.hand: [jab, stone], turn: 1}
      - play toss
      - timeout
      - expect: {hand: [brace], turn: 2, phase: PlayerPhase}

  a duel's round ends after the second seat's turn:
    encounter: {player: {hp: 30, statuses: {exposed: 2}}, opponent: {hp: 30}}
    script: [end, expect: {player.status.exposed: 2}, end, expect: {player.status.exposed: 1}]

  a sixth trap has no room:
    encounter: {player: {hp: 30, deck: {pit: 6}}, enemies: [post], rules: {starting_hand: 6}}
    script: [play pit, play pit, play pit, play pit, play pit, {refuse: play pit, because: board_full}]

  field passes over what is no minion, is in play already, or has no room:
    encounter:
      player:
        hp: 30
        deck: [hound, jab, terrier, terrier]
        triggers: [{when: card_played, do: [field: in_play, field: hand]}]
      enemies: [post]
      rules: {max_units: 2}
    script: [play hound, expect: {in_play: [hound, terrier], hand: [jab, terrier], count(minions): 2}]

  an enchantment whose target dies first is discarded:
    encounter:
      player: {hp: 30, deck: [wreath], triggers: [{before: card_played, do: [destroy: event.target]}]}
      enemies: [post, post]
    script: [play wreath enemy1, expect: {in_play: [], discard_pile: [wreath]}]

  gains raise the maximum, silence takes them back, and a loss can kill:
    encounter:
      player:
        hp: 30
        deck: [hound, hush]
        triggers:
          - {when: summoned, of: allies, do: [{grow: event.target, attack: 1, hp: 2}]}
          - {when: turn_end, do: [{grow: minions, hp: -4}]}
      enemies: [post]
    script:
      - play hound
      - expect: {ally1.attack: 4, ally1.max_hp: 6}
      - play hush ally1
      - expect: {ally1.attack: 3, ally1.hp: 4, ally1.max_hp: 4}
      - end
      - expect: {graveyard: [hound]}

  the dead neither attack nor are attacked, and a hero's maximum has no hooks:
    encounter:
      player: {hp: 30, deck: [terrier, terrier], statuses: [roused]}
      enemies: [{hp: 2}, {hp: 20, attack: 9}]
    script:
      - play terrier enemy1
      - {refuse: attack ally1 enemy1, because: target}
      - attack ally1 enemy2
      - {refuse: attack ally1 enemy2, because: target}
      - expect: {player.max_hp: 30, ally1.alive: false}
