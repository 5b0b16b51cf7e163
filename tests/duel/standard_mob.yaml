# The Harvest Mob's cards. Each title starts with its card's id.
x-duel: &duel
  ruleset: standard
  rules: {mulligan: false, draw_per_turn: 0, energy_mode: refill, energy_per_turn: 20}

scenarios:
  march_hare attacks at once, and others wait:
    encounter:
      <<: *duel
      player: {deck: [march_hare, stoat]}
    script:
      - play march_hare
      - play stoat
      - {refuse: attack ally2 opponent, because: no_actions}
      - attack ally1 opponent
      - expect: {opponent.hp: 28}

  mother_of_mice leaves two mice:
    encounter:
      <<: *duel
      player: {deck: [mother_of_mice, lammas_flood]}
    script:
      - play mother_of_mice
      - play lammas_flood
      - expect: {in_play: [harvest_mouse, harvest_mouse], graveyard: [mother_of_mice]}

  crow_starver hits anyone as it is played:
    encounter:
      <<: *duel
      player: {deck: [crow_starver, crow_starver]}
    script:
      - play crow_starver opponent
      - play crow_starver ally1
      - expect: {opponent.hp: 29, ally1.hp: 1}

  hayward helps the other minions while it lives:
    encounter:
      <<: *duel
      player: {deck: [hayward, stoat, turned_out]}
      opponent: {deck: [stoat]}
    script:
      - play hayward
      - play stoat
      - end
      - play stoat
      - end
      - expect: {ally1.attack: 2, ally2.attack: 3, player.attack: 0, enemy1.attack: 2}
      - play turned_out ally1
      - expect: {ally2.attack: 2}

  morris_side strengthens every minion after it attacks:
    encounter:
      <<: *duel
      player: {deck: [morris_side, stoat]}
    script:
      - play morris_side
      - play stoat
      - end
      - end
      - attack ally1 opponent
      - attack ally2 opponent
      - expect: {opponent.hp: 24, ally1.attack: 4}

  lord_of_the_harvest brings a mouse each turn, and makes it bigger:
    encounter:
      <<: *duel
      player: {deck: [lord_of_the_harvest]}
    script:
      - play lord_of_the_harvest
      - end
      - end
      - expect: {count(minions): 2, ally2.attack: 2, ally2.hp: 2, ally1.attack: 5, player.hp: 30}

  rick_fire burns only enemies:
    encounter:
      <<: *duel
      player: {deck: [rick_fire]}
    script:
      - {refuse: play rick_fire player, because: target}
      - play rick_fire opponent
      - expect: {opponent.hp: 27}

  scrumpy lasts for this turn and its owner's next:
    encounter:
      <<: *duel
      player: {deck: [stoat, scrumpy]}
    script:
      - play stoat
      - play scrumpy ally1
      - end
      - end
      - expect: {ally1.attack: 5}
      - end
      - expect: {ally1.attack: 2}

  largesse is for the minions already there:
    encounter:
      <<: *duel
      player: {deck: [stoat, largesse, stoat]}
    script:
      - play stoat
      - play largesse
      - play stoat
      - expect: {ally1.attack: 3, ally1.hp: 3, ally2.hp: 1}

  parliament_of_rooks wastes no peck on the dead:
    encounter:
      <<: *duel
      player: {deck: [parliament_of_rooks]}
      opponent: {deck: [stoat]}
    script:
      - end
      - play stoat
      - end
      - play parliament_of_rooks
      - expect: {opponent.hp + foe_minions.sum(it.hp): 26}

  soul_cake draws only for whoever eats it:
    encounter:
      <<: *duel
      player: {deck: [soul_cake, soul_cake, stoat, stoat, hayward, sexton]}
    script:
      - play soul_cake opponent
      - expect: {opponent.hp: 27, count(hand): 3}
      - play soul_cake player
      - expect: {player.hp: 27, hand: [stoat, stoat, hayward, sexton]}

  bagging_hook gives two attacks, and a minion strikes back:
    encounter:
      <<: *duel
      player: {deck: [bagging_hook]}
      opponent: {deck: [stoat]}
    script:
      - play bagging_hook
      - attack player opponent
      - end
      - play stoat
      - end
      - attack player enemy1
      - expect: {opponent.hp: 27, player.hp: 28, discard_pile: [bagging_hook]}

  antler_crown comes back when its wearer dies:
    encounter:
      <<: *duel
      player: {deck: [stoat, antler_crown, lammas_flood]}
    script:
      - play stoat
      - play antler_crown ally1
      - expect: {ally1.attack: 4, ally1.hp: 2}
      - play lammas_flood
      - expect: {hand: [antler_crown]}

  passing_bell draws for each of your dead:
    encounter:
      <<: *duel
      player: {deck: [passing_bell, stoat, stoat, lammas_flood, hayward, sexton, poultice]}
      opponent: {deck: [stoat]}
    script:
      - play passing_bell
      - play stoat
      - play stoat
      - end
      - play stoat
      - end
      - play lammas_flood
      - expect: {hand: [hayward, sexton], ritual.charges: 1}

  man_trap lets a hero by, and kills a minion before it strikes:
    encounter:
      <<: *duel
      player: {deck: [man_trap]}
      opponent: {deck: [bagging_hook, march_hare]}
    script:
      - play man_trap
      - end
      - play bagging_hook
      - play march_hare
      - attack opponent player
      - attack enemy1 player
      - expect: {player.hp: 27, opponent.graveyard: [march_hare], in_play: []}
