# The enemies of act 3.
scenarios:
  a wisp cannot be aimed at after it flares:
    encounter:
      player: {hp: 50, deck: [tap, wide_arc]}
      enemies: [wisp]
    script:
      - end
      - {refuse: play tap enemy1, because: target}
      - play wide_arc
      - expect: {enemy1.missing_hp: 6}
      - end
      - play tap enemy1

  a punkie bursts on its third turn:
    encounter:
      player: {hp: 50}
      enemies: [punkie, post]
    script:
      - end
      - end
      - expect: {enemy1.intent.hits: [24]}
      - end
      - expect: {enemy1.alive: false}

  the black dog goes easier on one who stands still:
    encounter:
      player: {hp: 50, deck: [swathe: 3]}
      enemies: [{unit: black_dog, start: run_down}]
    script:
      - expect: {enemy1.intent.hits: [4]}
      - play swathe enemy1
      - play swathe enemy1
      - play swathe enemy1
      - expect: {enemy1.intent.hits: [28]}

  a mummer gets up once, and only with an audience:
    encounter:
      player: {hp: 50, deck: [slay: 3]}
      enemies: [mummer, mummer]
    script:
      - play slay enemy1
      - expect: {enemy1.hp: 24}
      - play slay enemy1
      - play slay enemy2
      - expect: {phase: BattleWon}

  the hoar wife strikes for each Rime that is kept:
    encounter:
      player: {hp: 50}
      enemies: [hoar_wife]
    script:
      - end
      - expect: {enemy1.intent.hits: [14]}
      - play rime
      - expect: {enemy1.intent.hits: [11]}

  the holly man shields his allies:
    encounter:
      player: {hp: 50, deck: [slay, tap]}
      enemies: [holly_man, post]
    script:
      - {refuse: play tap enemy2, because: target}
      - play slay enemy1
      - play tap enemy2

  the Grey Mare takes offence at a broken rhyme:
    encounter:
      player: {hp: 50, deck: [tap: 2, wait: 2]}
      enemies: [grey_mare]
    script:
      - play tap enemy1
      - play wait
      - play tap enemy1
      - expect: {enemy1.status.affront: 0}
      - end
      - play wait
      - play wait
      - expect: {enemy1.status.affront: 2}
      - end
      - expect: {enemy1.status.affront: 0}

  the wicker giant burns faster each turn:
    encounter:
      player: {hp: 50}
      enemies: [wicker_giant]
    script:
      - end
      - end
      - expect: {enemy1.missing_hp: 15, player.status.smoulder: 1}

  the Old Year turns, and the New Year follows him:
    encounter:
      player: {hp: 50, deck: [slay]}
      enemies: [old_year]
    script:
      - end
      - end
      - expect: {enemy1.intent.move: autumn}
      - play slay enemy1
      - expect: {phase: PlayerPhase, enemy2.id: new_year}
