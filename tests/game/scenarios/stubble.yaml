# The enemies of act 1.
scenarios:
  the scarecrow bursts its seams at half HP, then carries on:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [scarecrow]
    script:
      - expect: {enemy1.intent.move: rake}
      - play blow enemy1
      - expect: {enemy1.intent.hits: [3, 3, 3]}
      - end
      - expect: {enemy1.intent.move: rake}

  the scarecrow restuffs when you hide:
    encounter:
      player: {hp: 50, deck: [hunker: 2]}
      enemies: [scarecrow]
    script:
      - play hunker
      - play hunker
      - end
      - expect: {enemy1.intent.move: restuff}

  a crow's caw strengthens the flock:
    encounter:
      player: {hp: 50}
      enemies: [{unit: crow, start: caw}, crow]
    script:
      - expect: {enemy2.intent.hits: [6]}

  the chaff devil stings for each nuisance:
    encounter:
      player: {hp: 50, deck: [soot: 3]}
      enemies: [{unit: chaff_devil, start: sting}]
    script:
      - expect: {enemy1.intent.hits: [2, 2, 2, 2, 2]}

  the gleaner steals only past armor, and leaves on turn 5:
    encounter:
      player: {hp: 50, deck: [barn_door], gold: 50}
      enemies: [gleaner]
    script:
      - play barn_door
      - end
      - expect: {gold: 50}
      - end
      - expect: {gold: 42}
      - end
      - end
      - expect: {enemy1.intent.kinds: [flee]}

  the gleaner drops her sack:
    encounter:
      player: {hp: 50, deck: [slay]}
      enemies: [gleaner]
    script:
      - play slay enemy1
      - expect: {gold: 15}

  a hard blow trips the tusker's charge:
    encounter:
      player: {hp: 50, deck: [blow, tap]}
      enemies: [tusker]
    script:
      - end
      - end
      - play tap enemy1
      - expect: {enemy1.intent.move: charge}
      - play blow enemy1
      - expect: {enemy1.intent.move: stumble}
      - end
      - expect: {enemy1.intent.move: root}

  a blow before the charge does not trip the tusker:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [tusker]
    script:
      - end
      - play blow enemy1
      - end
      - expect: {enemy1.intent.move: charge}

  the corn dolly's thorns prick every hit:
    encounter:
      player: {hp: 50, deck: [flail]}
      enemies: [corn_dolly]
    script:
      - end
      - end
      - play flail enemy1
      - expect: {player.hp: 33}

  the ninth card makes the engine blow off:
    encounter:
      player: {hp: 50, deck: [wait: 9]}
      enemies: [threshing_engine]
    script:
      - play wait
      - play wait
      - play wait
      - play wait
      - play wait
      - end
      - play wait
      - play wait
      - play wait
      - expect: {enemy1.intent.move: spew}
      - play wait
      - expect: {enemy1.intent.move: blow_off}
      - end
      - expect: {enemy1.status.steam: 1, enemy1.intent.move: spew}

  the Straw King eats the crows that are left:
    encounter:
      player: {hp: 50, deck: [slay]}
      enemies: [straw_king]
    script:
      - end
      - play slay enemy2
      - end
      - expect: {enemy1.intent.move: stuff_himself}
      - end
      - expect: {enemy1.status.brawn: 3, count(enemies): 1}

  the Straw King sulks without a court:
    encounter:
      player: {hp: 50, deck: [slay: 2]}
      enemies: [straw_king]
    script:
      - end
      - play slay enemy2
      - play slay enemy3
      - end
      - expect: {enemy1.intent.move: sulk}

  the Straw King goes up in flames near the end:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [{unit: straw_king, hp: 60}]
    script:
      - play blow enemy1
      - end
      - expect: {enemy1.status.smoulder: 8}

  the gander backs off from two attacks, and then takes up where it was:
    encounter:
      player: {hp: 50, deck: [tap: 2]}
      enemies: [gander]
    script:
      - play tap enemy1
      - expect: {enemy1.intent.move: hiss}
      - play tap enemy1
      - expect: {enemy1.intent.move: back_off}
      - end
      - expect: {enemy1.intent.move: hiss}

  armor is no use against the mouldwarp:
    encounter:
      player: {hp: 50, deck: [barn_door]}
      enemies: [mouldwarp]
    script:
      - end
      - play barn_door
      - expect: {forecast.hp_loss: 4}

  wounded wasps sting less:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [{unit: windfall_wasps, hp: 40}]
    script:
      - expect: {count(enemy1.intent.hits): 6}
      - play blow enemy1
      - expect: {enemy1.intent.hits: [2, 2]}

  the adder strikes only when it is hurt:
    encounter:
      player: {hp: 50, deck: [swathe]}
      enemies: [adder]
    script:
      - expect: {enemy1.intent.move: bask}
      - play swathe enemy1
      - expect: {enemy1.intent.hits: [11]}

  the steward can be bought for one blow:
    encounter:
      player: {hp: 50, gold: 20}
      enemies: [steward]
    script:
      - play sweetener
      - expect: {gold: 8, enemy1.intent.hits: [10]}
      - end
      - {refuse: play sweetener, because: resource}

  the Hare-Wife is hard to hit, and then easy:
    encounter:
      player: {hp: 99, deck: [blow]}
      enemies: [hare_wife]
    script:
      - play blow enemy1
      - expect: {enemy1.missing_hp: 5}
      - end
      - end
      - play blow enemy1
      - expect: {enemy1.missing_hp: 42}

  the plough runs you down after three quiet turns:
    encounter:
      player: {hp: 99}
      enemies: [night_plough]
    script:
      - end
      - end
      - end
      - expect: {enemy1.intent.hits: [27]}

  a hard turn drives the plough back:
    encounter:
      player: {hp: 99, deck: [blow]}
      enemies: [night_plough]
    script:
      - end
      - play blow enemy1
      - end
      - end
      - expect: {enemy1.status.headway: 2, enemy1.intent.move: come_on}
