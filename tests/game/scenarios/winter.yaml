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
      - expect: {enemy1.missing_hp: 8}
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
      - expect: {enemy1.intent.hits: [6]}
      - play swathe enemy1
      - play swathe enemy1
      - play swathe enemy1
      - expect: {enemy1.intent.hits: [36]}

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
      - expect: {enemy1.intent.hits: [22]}
      - play rime
      - expect: {enemy1.intent.hits: [19]}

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

  the starveling feeds only on a wound:
    encounter:
      player: {hp: 99, deck: [barn_door+, hunker]}
      enemies: [{unit: starveling, hp: 80, max_hp: 120}]
    script:
      - play barn_door+
      - play hunker
      - end
      - expect: {enemy1.hp: 80}
      - end
      - expect: {enemy1.hp: 88, enemy1.status.brawn: 3}

  the carollers who are left sing louder:
    encounter:
      player: {hp: 50, deck: [slay]}
      enemies: [caroller, caroller]
    script:
      - play slay enemy1
      - expect: {enemy2.status.brawn: 3}

  a chipped icicle falls lighter:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [{unit: ice_tooth, hp: 72}]
    script:
      - end
      - expect: {enemy1.intent.hits: [46]}
      - play blow enemy1
      - expect: {enemy1.intent.hits: [33]}

  the fetch does as you did:
    encounter:
      player: {hp: 50, deck: [tap, hunker]}
      enemies: [the_fetch]
    script:
      - play tap enemy1
      - play hunker
      - expect: {enemy1.intent.hits: [13, 13]}
      - end
      - expect: {enemy1.armor: 5}

  each of Misrule's laws lasts a turn:
    encounter:
      player: {hp: 200, deck: [beetle, wait: 3, hunker]}
      enemies: [lord_of_misrule]
    script:
      - end
      - play beetle enemy1
      - play wait
      - expect: {energy: 2}
      - end
      - play wait
      - play wait
      - play wait
      - {refuse: play hunker, because: cancelled}
      - end
      - play hunker
      - expect: {player.armor: 2}

  the Hungry Gap eats the last card of every second turn:
    encounter:
      player: {hp: 200, deck: [tap, wait]}
      enemies: [hungry_gap]
    script:
      - play wait
      - end
      - expect: {count(exhaust_pile): 0}
      - play wait
      - play tap enemy1
      - end
      - expect: {exhaust_pile: [tap]}
