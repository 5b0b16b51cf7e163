# Relics.
scenarios:
  the costrel is opened on the third turn, and only then:
    encounter:
      player: {hp: 20, max_hp: 50, relics: [cider_costrel]}
      enemies: [post]
    script:
      - end
      - expect: {player.hp: 20}
      - end
      - expect: {player.hp: 22, energy: 4}
      - end
      - end
      - end
      - expect: {player.hp: 22}

  the lantern draws a Moth to spare energy:
    encounter:
      player: {hp: 50, deck: [hunker: 3], relics: [horn_lantern]}
      enemies: [post]
    script:
      - expect: {player.status.flutter: 1}
      - end
      - expect: {player.status.flutter: 2}
      - play hunker
      - play hunker
      - play hunker
      - end
      - expect: {player.status.flutter: 2}

  the lantern alone gathers no more than three:
    encounter:
      player: {hp: 50, relics: [horn_lantern]}
      enemies: [post]
    script:
      - end
      - end
      - end
      - expect: {player.status.flutter: 3}

  the horseshoe turns one debuff:
    encounter:
      player: {hp: 50, relics: [horseshoe]}
      enemies: [hexer]
    script:
      - end
      - expect: {player.status.weary: 0}
      - end
      - expect: {player.status.weary: 2}

  the hare's foot guards the turn after the first wound:
    encounter:
      player: {hp: 50, relics: [hares_foot]}
      enemies: [bully]
    script:
      - end
      - expect: {player.armor: 8}
      - end
      - expect: {player.armor: 0}

  the tally stick counts across battles:
    campaign:
      player: {hp: 50, deck: [wait: 4, slay], relics: [tally_stick]}
      encounters: [practice, practice]
    script:
      - play wait
      - play wait
      - play wait
      - play wait
      - play slay enemy1
      - choose skip
      - play wait
      - play wait
      - play wait
      - expect: {energy: 3}
      - play wait
      - expect: {energy: 4}

  the smock needs three cards in hand:
    encounter:
      player: {hp: 50, deck: [wait: 3], relics: [smock]}
      enemies: [bully]
    script:
      - expect: {forecast.hp_loss: 7}
      - play wait
      - expect: {forecast.hp_loss: 10}

  the gibbet passes a death along:
    encounter:
      player: {hp: 50, deck: [slay], relics: [gibbet]}
      enemies: [post, {hp: 6}, post]
    script:
      - play slay enemy1
      - expect: {enemy2.alive: false, enemy3.hp: 88}

  the dibber bites into the unhurt:
    encounter:
      player: {hp: 50, deck: [tap: 2], relics: [dibber]}
      enemies: [post]
    script:
      - play tap enemy1
      - play tap enemy1
      - expect: {enemy1.hp: 93}

  the poor box pays for a clean win:
    campaign:
      player: {hp: 50, deck: [slay], relics: [poor_box]}
      encounters: [practice, {enemies: [bully]}]
    script:
      - play slay enemy1
      - expect: {gold: 15}
      - choose skip
      - end
      - play slay enemy1
      - expect: {gold: 15}

  the honey is kept for half HP:
    campaign:
      player: {deck: [slay], hp: 25, max_hp: 50, relics: [honey_crock]}
      encounters: [practice, practice]
    script:
      - play slay enemy1
      - expect: {player.hp: 33}
      - choose skip
      - play slay enemy1
      - expect: {player.hp: 33}

  the clapper wearies newcomers too:
    encounter:
      player: {hp: 50, relics: [bird_clapper]}
      enemies: [straw_king]
    script:
      - expect: {enemy1.status.weary: 1}
      - end
      - expect: {enemy2.status.weary: 1}

  the riddle draws past a nuisance:
    encounter:
      player: {hp: 50, deck: [soot, tap, wait], relics: [riddle]}
      enemies: [post]
      rules: {starting_hand: 0, draw_per_turn: 1}
    script:
      - end
      - expect: {hand: [soot, tap], player.armor: 3}

  the hagstone finds any card:
    encounter:
      player: {hp: 50, deck: [wait: 6, blow], relics: [hagstone]}
      enemies: [post]
    script:
      - choose blow
      - expect: {hand.last: blow}

  the yoke rewards heavy cards:
    encounter:
      player: {hp: 50, deck: [swathe, laden_wain], relics: [ox_yoke]}
      enemies: [post]
    script:
      - play swathe enemy1
      - expect: {player.armor: 0}
      - play laden_wain enemy1
      - expect: {player.armor: 4}

  curfew rings on turn 5:
    encounter:
      player: {hp: 50, relics: [curfew_bell]}
      enemies: [post]
    script:
      - end
      - end
      - end
      - expect: {energy: 3}
      - end
      - expect: {energy: 4}

  the pocket keeps the costliest card, once:
    encounter:
      player: {hp: 50, deck: [wait, drystone, hunker], relics: [poachers_pocket]}
      enemies: [post]
      rules: {draw_per_turn: 0}
    script:
      - end
      - expect: {hand: [drystone]}
      - play drystone
      - end
      - expect: {hand: []}

  the witch bottle answers a debuff:
    encounter:
      player: {hp: 50, relics: [witch_bottle]}
      enemies: [hexer]
    script:
      - end
      - expect: {enemy1.hp: 93}

  the plough penny upgrades two cards at a shuffle:
    encounter:
      player: {hp: 50, deck: [swathe: 3], relics: [plough_penny]}
      enemies: [post]
    script:
      - end
      - expect: {count(hand.where(it.upgradable)): 1}

  the oak apple caps a blow:
    encounter:
      player: {hp: 50, relics: [oak_apple]}
      enemies: [tusker]
    script:
      - end
      - end
      - expect: {forecast.hp_loss: 10}

  the empty bowl drives the hungry:
    encounter:
      player: {hp: 30, max_hp: 50, relics: [empty_bowl]}
      enemies: [bully]
    script:
      - expect: {energy: 3}
      - end
      - expect: {energy: 4}

  barleycorn rises once a run:
    campaign:
      player: {deck: [slay], hp: 5, max_hp: 50, relics: [barleycorn]}
      encounters: [{enemies: [bully]}, {enemies: [bully]}]
    script:
      - end
      - expect: {player.hp: 20}
      - play slay enemy1
      - choose skip
      - end
      - end
      - expect: {phase: BattleLost}

  the quern upgrades for good after every second win:
    campaign:
      player: {hp: 50, deck: [slay, swathe], relics: [quern]}
      encounters: [practice, practice, practice]
    script:
      - play slay enemy1
      - choose skip
      - expect: {hand: [slay, swathe]}
      - play slay enemy1
      - choose skip
      - expect: {hand: [slay, swathe+]}

  the double yolk repeats the first card:
    encounter:
      player: {hp: 50, deck: [blow: 2], relics: [double_yolk]}
      enemies: [post]
    script:
      - play blow enemy1
      - play blow enemy1
      - expect: {enemy1.hp: 25}
