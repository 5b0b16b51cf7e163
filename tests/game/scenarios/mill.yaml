# The enemies of act 2.
scenarios:
  rats bite harder together, and the last calls for help:
    encounter:
      player: {hp: 50, deck: [slay]}
      enemies: [{unit: granary_rat, start: swarm}, granary_rat]
    script:
      - expect: {enemy1.intent.hits: [7]}
      - play slay enemy2
      - expect: {enemy1.intent.move: squeal}
      - end
      - expect: {count(enemies): 3}

  small hits clear a flour ghost's powder:
    encounter:
      player: {hp: 50, deck: [flail, blow]}
      enemies: [flour_ghost]
    script:
      - play flail enemy1
      - expect: {enemy1.missing_hp: 3}
      - play blow enemy1
      - expect: {enemy1.missing_hp: 28}

  chipping the millstone softens its roll:
    encounter:
      player: {hp: 50, deck: [swathe]}
      enemies: [millstone]
    script:
      - end
      - expect: {enemy1.intent.hits: [25]}
      - play swathe enemy1
      - expect: {enemy1.intent.hits: [19]}

  the bailiff taxes skills and then attacks, a turn each:
    encounter:
      player: {hp: 50, deck: [hunker, swathe]}
      enemies: [bailiff]
    script:
      - end
      - play hunker
      - expect: {energy: 1}
      - end
      - play hunker
      - expect: {energy: 2}
      - end
      - play swathe enemy1
      - expect: {energy: 1}

  the dancer takes a step for each card:
    encounter:
      player: {hp: 50, deck: [wait: 2]}
      enemies: [{unit: ergot_dancer, start: reel}]
    script:
      - expect: {enemy1.intent.hits: []}
      - play wait
      - play wait
      - expect: {enemy1.intent.hits: [3, 3]}

  the weir wife mends, and fights when alone:
    encounter:
      player: {hp: 50, deck: [blow, slay]}
      enemies: [post, weir_wife]
    script:
      - play blow enemy1
      - end
      - end
      - expect: {enemy1.hp: 89}
      - play slay enemy1
      - end
      - expect: {enemy2.intent.move: drag_under}

  the rat king sheds a rat for every 25 HP:
    encounter:
      player: {hp: 50, deck: [blow, tap]}
      enemies: [rat_king]
    script:
      - play tap enemy1
      - expect: {count(enemies): 1}
      - play blow enemy1
      - expect: {count(enemies): 2, enemy1.intent.hits: [5, 5, 5, 5]}

  the Weighman wants the pans level:
    encounter:
      player: {hp: 50, deck: [tap: 2, wait: 2]}
      enemies: [weighman]
    script:
      - play tap enemy1
      - play tap enemy1
      - expect: {enemy1.intent.hits: [25]}
      - play wait
      - play wait
      - expect: {enemy1.intent.hits: [15]}

  the Miller takes the costliest discard:
    encounter:
      player: {hp: 50, deck: [hunker, drystone, wait]}
      enemies: [miller]
    script:
      - end
      - expect: {exhaust_pile: [drystone]}

  the Miller raises the dust at half HP:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [{unit: miller, hp: 120, max_hp: 200}]
    script:
      - play blow enemy1
      - end
      - expect: {enemy1.status.powdered: 4, enemy2.id: flour_ghost}

  the eel slips from many small hits:
    encounter:
      player: {hp: 50, deck: [flail]}
      enemies: [race_eel]
    script:
      - play flail enemy1
      - expect: {enemy1.missing_hp: 3}

  the owl counts the cards that are left:
    encounter:
      player: {hp: 50, deck: [wait: 2]}
      enemies: [barn_owl]
    script:
      - expect: {enemy1.intent.hits: [20]}
      - play wait
      - expect: {enemy1.intent.hits: [17]}

  a weevil breeds at a shuffle, twice at most:
    encounter:
      player: {hp: 200, deck: [wait]}
      enemies: [weevil]
    script:
      - end
      - expect: {enemy2.id: grub}
      - end
      - end
      - expect: {count(enemies): 3}

  the cat takes five killings:
    encounter:
      player: {hp: 50, deck: [slay: 5]}
      enemies: [mill_cat]
    script:
      - play slay enemy1
      - play slay enemy1
      - play slay enemy1
      - play slay enemy1
      - expect: {enemy1.status.brawn: 4, enemy1.hp: 36}
      - play slay enemy1
      - expect: {enemy1.alive: false}

  the wheel gives back a third:
    encounter:
      player: {hp: 50, deck: [beetle]}
      enemies: [great_wheel]
    script:
      - end
      - expect: {enemy1.intent.hits: [15]}
      - play beetle enemy1
      - expect: {enemy1.intent.hits: [23]}

  breaking the sluice lowers the flood:
    encounter:
      player: {hp: 50, deck: [blow]}
      enemies: [the_flood]
    script:
      - end
      - expect: {enemy2.id: sluice_gate, enemy1.intent.hits: [22]}
      - play blow enemy2
      - expect: {enemy1.intent.hits: [16]}
