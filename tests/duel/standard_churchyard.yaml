# The Churchyard's cards. Each title starts with its card's id.
x-duel: &duel
  ruleset: standard
  rules: {mulligan: false, draw_per_turn: 0, energy_mode: refill, energy_per_turn: 20}

scenarios:
  night_watchman must be attacked first, but does not shield another on watch:
    encounter:
      <<: *duel
      player: {deck: [night_watchman, night_watchman, stoat]}
      opponent: {deck: [march_hare, rick_fire]}
    script:
      - play night_watchman
      - play night_watchman
      - play stoat
      - end
      - play march_hare
      - play rick_fire player
      - {refuse: attack enemy1 player, because: target}
      - {refuse: attack enemy1 ally3, because: target}
      - attack enemy1 ally2
      - expect: {ally2.hp: 2, player.hp: 27}

  herb_wife mends minions, and not the hero:
    encounter:
      <<: *duel
      player: {deck: [herb_wife, crow_starver, crow_starver]}
    script:
      - play herb_wife
      - play crow_starver ally1
      - play crow_starver player
      - end
      - expect: {ally1.hp: 3, player.hp: 29}

  bone_setter draws once a turn:
    encounter:
      <<: *duel
      player: {deck: [bone_setter, crow_starver, crow_starver, herb_wife, stoat, sexton]}
    script:
      - play bone_setter
      - play crow_starver ally1
      - play crow_starver ally2
      - play herb_wife
      - end
      - expect: {hand: [stoat], ally1.hp: 4, ally2.hp: 2}

  parish_bull grows with each wound:
    encounter:
      <<: *duel
      player: {deck: [parish_bull, crow_starver, crow_starver]}
    script:
      - play parish_bull
      - play crow_starver ally1
      - play crow_starver ally1
      - expect: {ally1.attack: 6, ally1.hp: 4}

  sexton raises the newest of the dead:
    encounter:
      <<: *duel
      player: {deck: [sexton, church_grim]}
      opponent: {deck: [short_drop]}
    script:
      - play sexton
      - play church_grim
      - end
      - end
      - {refuse: use ally1, because: cancelled}
      - end
      - play short_drop ally2
      - end
      - use ally1
      - expect: {in_play: [sexton, church_grim], ally3.hp: 1, graveyard: []}

  church_grim heals its hero as it dies:
    encounter:
      <<: *duel
      player: {deck: [church_grim, soul_cake, lammas_flood, soul_cake, stoat, stoat]}
    script:
      - play soul_cake player
      - play church_grim
      - play lammas_flood
      - expect: {player.hp: 30, graveyard: [church_grim]}

  widow_winter takes the weakest enemy minion:
    encounter:
      <<: *duel
      player: {deck: [widow_winter, harvest_mouse]}
      opponent: {deck: [hayward, stoat]}
    script:
      - play widow_winter
      - play harvest_mouse
      - end
      - play hayward
      - play stoat
      - end
      - expect: {opponent.graveyard: [stoat], graveyard: []}

  poultice is for your own side:
    encounter:
      <<: *duel
      player: {deck: [poultice]}
      opponent: {deck: [rick_fire, rick_fire]}
    script:
      - end
      - play rick_fire player
      - play rick_fire player
      - end
      - {refuse: play poultice opponent, because: target}
      - play poultice player
      - expect: {player.hp: 29}

  book_and_candle ends a vigil:
    encounter:
      <<: *duel
      player: {deck: [book_and_candle, march_hare, stoat, stoat, sexton]}
      opponent: {deck: [night_watchman]}
    script:
      - end
      - play night_watchman
      - end
      - play march_hare
      - play book_and_candle enemy1
      - attack ally1 opponent
      - expect: {opponent.hp: 28, hand: [stoat, stoat, sexton]}

  turned_out returns a minion or a ritual to its owner:
    encounter:
      <<: *duel
      player: {deck: [turned_out, turned_out]}
      opponent: {deck: [stoat, candlemas]}
    script:
      - end
      - play stoat
      - play candlemas
      - end
      - play turned_out enemy1
      - play turned_out ritual2
      - expect: {opponent.hand: [stoat, candlemas], opponent.in_play: [], hand: []}

  short_drop is only for enemy minions:
    encounter:
      <<: *duel
      player: {deck: [short_drop, stoat]}
      opponent: {deck: [widow_winter]}
    script:
      - end
      - play widow_winter
      - end
      - play stoat
      - {refuse: play short_drop ally1, because: target}
      - {refuse: play short_drop opponent, because: target}
      - play short_drop enemy1
      - expect: {opponent.graveyard: [widow_winter]}

  killing_frost spares your side and the heroes:
    encounter:
      <<: *duel
      player: {deck: [killing_frost, stoat]}
      opponent: {deck: [stoat, hayward]}
    script:
      - end
      - play stoat
      - play hayward
      - end
      - play stoat
      - play killing_frost
      - expect: {opponent.graveyard: [stoat], enemy2.hp: 2, ally1.hp: 1, opponent.hp: 30}

  lammas_flood spares only the heroes:
    encounter:
      <<: *duel
      player: {deck: [lammas_flood, parish_bull]}
      opponent: {deck: [hayward]}
    script:
      - end
      - play hayward
      - end
      - play parish_bull
      - play lammas_flood
      - expect: {opponent.graveyard: [hayward], ally1.hp: 1, player.hp: 30}

  graveyard_cough weakens a minion, and wears it down in its own turns:
    encounter:
      <<: *duel
      player: {deck: [graveyard_cough]}
      opponent: {deck: [sexton]}
    script:
      - end
      - play sexton
      - end
      - play graveyard_cough enemy1
      - end
      - expect: {enemy1.attack: 1, enemy1.hp: 4}
      - end
      - expect: {enemy1.hp: 3}

  grave_spade heals with each attack:
    encounter:
      <<: *duel
      player: {deck: [grave_spade]}
      opponent: {deck: [rick_fire]}
    script:
      - end
      - play rick_fire player
      - end
      - play grave_spade
      - attack player opponent
      - expect: {player.hp: 29, opponent.hp: 28, equipment.charges: 2}

  candlemas gives mana for three turns:
    encounter:
      <<: *duel
      player: {deck: [candlemas]}
    script:
      - play candlemas
      - end
      - end
      - expect: {energy: 21}
      - end
      - end
      - end
      - end
      - expect: {energy: 21, ritual.charges: 0}
      - end
      - end
      - expect: {energy: 20}

  scolds_bridle lets a minion by, and cancels one spell:
    encounter:
      <<: *duel
      player: {deck: [scolds_bridle]}
      opponent: {deck: [stoat, rick_fire, rick_fire]}
    script:
      - play scolds_bridle
      - end
      - play stoat
      - play rick_fire player
      - expect: {player.hp: 30}
      - play rick_fire player
      - expect: {player.hp: 27, count(foe_minions): 1}
