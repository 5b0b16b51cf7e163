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

  four relics open the battle:
    encounter:
      player: {hp: 50, deck: [wait: 9], gold: 100, relics: [hobnails, cockerel, spade_guinea, strangers_shilling]}
      enemies: [post]
    script:
      - expect: {player.armor: 7, count(hand): 7, player.status.brawn: 2, energy: 4}

  nettles sting for each hit, and spare energy is thatch:
    encounter:
      player: {hp: 50, relics: [nettle_shirt, thatchers_needle]}
      enemies: [jabber]
    script:
      - end
      - expect: {enemy1.hp: 94, player.hp: 50}

  the wren rides on free cards, and the dew-bit on an empty hand:
    encounter:
      player: {hp: 50, deck: [wait: 5, hunker: 2], relics: [wren_feather, dew_bit]}
      enemies: [post]
    script:
      - play wait
      - play wait
      - play wait
      - play wait
      - play wait
      - expect: {enemy1.hp: 90, hand: [hunker, hunker]}

  the dial keeps energy until the thunderstone falls:
    encounter:
      player: {hp: 50, relics: [scratch_dial, thunderstone]}
      enemies: [post]
    script:
      - end
      - end
      - expect: {energy: 9, enemy1.hp: 100}
      - end
      - expect: {enemy1.hp: 86}

  the kern baby pays for a power:
    encounter:
      player: {hp: 50, deck: [warren], relics: [kern_baby]}
      enemies: [post]
    script:
      - play warren
      - expect: {energy: 3, player.armor: 4}

  the bowl heals after a win, and the changeling eats:
    encounter:
      player: {hp: 20, max_hp: 50, gold: 9, deck: [slay], relics: [wassail_bowl, changeling]}
      enemies: [post]
    script:
      - play slay enemy1
      - expect: {player.hp: 24, gold: 4}

  the key makes every item a tonic:
    encounter:
      player: {hp: 20, max_hp: 50, items: [strong_tea], relics: [still_room_key]}
      enemies: [post]
    script:
      - item strong_tea
      - expect: {player.hp: 25, energy: 5}

  the flitch is eaten at once:
    campaign:
      player: {hp: 50, deck: [slay]}
      acts: [floors: [events: [options: {take: [gain_relic: bacon_flitch]}], battles: [enemies: [bully]]]]
    script:
      - choose take
      - expect: {player.max_hp: 58}

  a rest has more to give with a pan and a spade:
    campaign:
      player: {hp: 50, max_hp: 90, deck: [slay], relics: [warming_pan, mole_spade]}
      acts: [floors: [battles: [enemies: [post]], rest, battles: [enemies: [post]]]]
    script:
      - play slay enemy1
      - choose skip
      - choose rest
      - choose dig
      - expect: {player.hp >= 57: true, count(relics): 3}

  a licence sells a reward, and a sixpence haggles:
    campaign:
      player: {hp: 50, deck: [slay], relics: [pedlars_licence, crooked_sixpence]}
      drops: {battle: {gold: 0}}
      shop: {removal: 40}
      acts: [floors: [battles: [enemies: [post]], shop, battles: [enemies: [post]]]]
    script:
      - play slay enemy1
      - choose sell
      - choose shop
      - choose remove slay
      - expect: {gold: 5}

  the basket holds a fourth item:
    campaign:
      player: {hp: 50, deck: [slay], items: [caul, caul, caul], relics: [market_basket]}
      acts: [floors: [events: [options: {take: [gain_item: quicklime]}]]]
    script:
      - choose take
      - expect: {count(items): 4}

  the pip swells with each act:
    campaign:
      player: {hp: 50, deck: [slay], relics: [apple_pip]}
      acts: [floors: [battles: [enemies: [post]], rest, battles: [enemies: [post]]]]
    script:
      - expect: {player.max_hp: 52}
