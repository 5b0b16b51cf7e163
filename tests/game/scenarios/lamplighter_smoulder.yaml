# The Lamplighter's Smoulder build.
scenarios:
  Smoulder burns, and then halves:
    encounter:
      player: {hp: 50, deck: [live_coal]}
      enemies: [post]
    script:
      - play live_coal enemy1
      - expect: {discard_pile: [soot, live_coal]}
      - end
      - expect: {enemy1.hp: 92, enemy1.status.smoulder: 4}
      - end
      - end
      - end
      - expect: {enemy1.hp: 85, enemy1.status.smoulder: 0}

  Smoulder kills before the enemy can act:
    encounter:
      player: {hp: 50, deck: [singe]}
      enemies: [{unit: bully, hp: 5}, post]
    script:
      - play singe enemy1
      - expect: {enemy1.intent.acts: false}
      - end
      - expect: {player.hp: 50}

  Poker adds the Smoulder that Stubble Fire spread:
    encounter:
      player: {hp: 50, deck: [stubble_fire, poker]}
      enemies: [post, post]
    script:
      - play stubble_fire
      - play poker enemy2
      - expect: {enemy1.status.smoulder: 6, enemy2.hp: 86}

  Smudge Pot wearies only those who smoulder:
    encounter:
      player: {hp: 50, deck: [singe, smudge_pot]}
      enemies: [post, post]
    script:
      - play singe enemy1
      - play smudge_pot
      - expect: {enemy1.status.weary: 1, enemy2.status.weary: 0}

  Pitch keeps a fire up for two turns:
    encounter:
      player: {hp: 50, deck: [pitch, singe]}
      enemies: [post]
    script:
      - play pitch enemy1
      - play singe enemy1
      - end
      - end
      - expect: {enemy1.hp: 85, enemy1.status.smoulder: 6, enemy1.status.tarred: 0}
      - end
      - expect: {enemy1.status.smoulder: 3}

  Dry Summer adds to Smoulder alone:
    encounter:
      player: {hp: 50, deck: [dry_summer, singe, wing_dust]}
      enemies: [post]
    script:
      - play dry_summer
      - play singe enemy1
      - play wing_dust enemy1
      - expect: {enemy1.status.smoulder: 4, enemy1.status.weary: 1}

  Flying Sparks gives one enemy's fire to the others:
    encounter:
      player: {hp: 50, deck: [singe, flying_sparks]}
      enemies: [post, post]
    script:
      - play singe enemy1
      - play flying_sparks enemy1
      - expect: {enemy1.status.smoulder: 6, enemy2.status.smoulder: 6}

  Warm Your Hands makes armor of a fire:
    encounter:
      player: {hp: 50, deck: [live_coal, warm_your_hands]}
      enemies: [post]
    script:
      - play live_coal enemy1
      - play warm_your_hands enemy1
      - expect: {player.armor: 13}

  Hot Glass answers every hit:
    encounter:
      player: {hp: 50, deck: [hot_glass]}
      enemies: [jabber]
    script:
      - play hot_glass
      - end
      - expect: {enemy1.status.smoulder: 6}

  Bellows spends the fire at once:
    encounter:
      player: {hp: 50, deck: [live_coal, bellows]}
      enemies: [post]
    script:
      - play live_coal enemy1
      - play bellows enemy1
      - expect: {enemy1.hp: 62, enemy1.status.smoulder: 0}

  Peat Fire feeds itself every turn:
    encounter:
      player: {hp: 50, deck: [peat_fire]}
      enemies: [post]
    script:
      - play peat_fire
      - end
      - end
      - expect: {enemy1.hp: 90}

  the damper burns now what was piled on:
    encounter:
      player: {hp: 50, deck: [tar_barrel, open_the_damper]}
      enemies: [post, post]
    script:
      - play tar_barrel
      - play open_the_damper
      - expect: {enemy2.hp: 87, enemy2.status.smoulder: 6}

  the Fire Watch pays while a fire is high:
    encounter:
      player: {hp: 50, deck: [fire_watch, pile_it_on]}
      enemies: [post]
    script:
      - play fire_watch
      - play pile_it_on enemy1
      - end
      - expect: {enemy1.status.smoulder: 5, energy: 4}
      - end
      - expect: {energy: 3}
