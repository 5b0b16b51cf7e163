# The Poacher's starting cards, and her Wire build.
scenarios:
  a snare waits in the Wires until its moment, and then pays a Pelt:
    encounter:
      player: {hp: 50, deck: [brass_wire]}
      enemies: [{hp: 100, moves: {rest: [], hit: [attack: 4]}}]
    script:
      - play brass_wire
      - end
      - expect: {count(wires): 1, count(hand): 0, enemy1.hp: 100}
      - end
      - expect: {count(wires): 0, hand: [brass_wire], enemy1.hp: 90, pelts: 1, player.hp: 46}

  a snare springs once, however many hits there are:
    encounter:
      player: {hp: 50, deck: [deadfall]}
      enemies: [jabber]
    script:
      - play deadfall
      - end
      - expect: {enemy1.hp: 79, pelts: 1}

  a fourth snare pushes out the first:
    encounter:
      player: {hp: 50, deck: [pitfall, brass_wire: 3], statuses: {}, relics: [borrowed_days]}
      enemies: [post]
    script:
      - play pitfall
      - play brass_wire
      - play brass_wire
      - play brass_wire
      - expect: {discard_pile: [pitfall], count(wires): 3, pelts: 0}

  her first cards hit, duck and eat:
    encounter:
      player: {hp: 50, deck: [cosh, duck_down, rabbit_pie: 2, wait], resources: {pelts: 1}}
      enemies: [post]
    script:
      - play rabbit_pie
      - {refuse: play rabbit_pie, because: resource}
      - play duck_down
      - choose wait
      - play cosh enemy1
      - expect: {player.armor: 12, enemy1.hp: 94, hand: [rabbit_pie]}

  Tripwire's armor is there before the blow, and the forecast knows:
    encounter:
      player: {hp: 50, deck: [tripwire]}
      enemies: [bully]
    script:
      - play tripwire
      - expect: {forecast.hp_loss: 2}
      - end
      - expect: {player.hp: 48}

  Pitfall lets a light blow by and swallows a heavy one:
    encounter:
      player: {hp: 50, deck: [pitfall]}
      enemies: [{hp: 100, moves: {light: [attack: 13], heavy: [attack: 30]}}]
    script:
      - play pitfall
      - end
      - end
      - expect: {player.hp: 37, pelts: 2}

  the Long Net and the Night Line come in next turn:
    encounter:
      player: {hp: 50, deck: [long_net, night_line]}
      enemies: [post, post]
    script:
      - play long_net
      - play night_line
      - end
      - expect: {enemy1.hp: 92, enemy2.hp: 92, energy: 5, pelts: 2}

  Birdlime takes whoever is buffed:
    encounter:
      player: {hp: 50, deck: [birdlime]}
      enemies: [post, {hp: 100, moves: {preen: [apply: brawn]}}]
    script:
      - play birdlime
      - end
      - expect: {enemy1.hp: 100, enemy2.hp: 86}

  two cards count what is in the Wires:
    encounter:
      player: {hp: 50, deck: [brass_wire, walk_the_line, lie_up]}
      enemies: [post]
    script:
      - play brass_wire
      - play walk_the_line enemy1
      - play lie_up
      - expect: {enemy1.hp: 90, player.armor: 9}

  snares are set from either pile:
    encounter:
      player: {hp: 50, deck: [duck_down, tripwire, set_by_feel, peg_out_again, wait, deadfall]}
      enemies: [post]
    script:
      - play duck_down
      - choose tripwire
      - play set_by_feel
      - play peg_out_again
      - expect: {wires: [deadfall, tripwire], player.armor: 12}

  Hazel Pegs and the Spring Gun answer each catch:
    encounter:
      player: {hp: 50, deck: [hazel_pegs, spring_gun, long_net]}
      enemies: [post]
    script:
      - play hazel_pegs
      - play spring_gun
      - end
      - play long_net
      - end
      - expect: {enemy1.hp: 86, player.armor: 3}

  Old Runs sets the last snare that was discarded:
    encounter:
      player: {hp: 50, deck: [old_runs, duck_down, deadfall]}
      enemies: [bully]
    script:
      - play old_runs
      - play duck_down
      - end
      - expect: {enemy1.hp: 79}
