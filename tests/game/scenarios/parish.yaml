# Cards that both heroes share, and the cards that nobody wants.
scenarios:
  Almanac picks from the top three:
    encounter:
      player: {hp: 50, deck: [almanac, wait, wait, tap, blow]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play almanac
      - {refuse: choose blow, because: choice}
      - choose tap
      - expect: {hand: [tap]}

  Cold Iron strips armor first:
    encounter:
      player: {hp: 50, deck: [cold_iron]}
      enemies: [millstone]
    script:
      - end
      - play cold_iron enemy1
      - expect: {enemy1.armor: 0, enemy1.missing_hp: 10}

  Line of Salt sheds debuffs and keeps buffs:
    encounter:
      player: {hp: 50, deck: [line_of_salt], statuses: {weary: 2, edge: 1}}
      enemies: [post]
    script:
      - play line_of_salt
      - expect: {player.status.weary: 0, player.status.edge: 1}

  Weathercock does one thing or the other:
    encounter:
      player: {hp: 50, deck: [weathercock: 2, wait: 5]}
      enemies: [post]
    script:
      - play weathercock
      - choose 1
      - expect: {player.armor: 8, count(hand): 4}
      - play weathercock
      - choose 2
      - expect: {player.armor: 8, count(hand): 5}

  Bread and Cheese gives its energy back:
    encounter:
      player: {deck: [bread_and_cheese], hp: 20, max_hp: 50}
      enemies: [post]
    script:
      - play bread_and_cheese
      - end
      - expect: {player.hp: 24, energy: 4}

  Hiring Fair gives no credit:
    encounter:
      player: {hp: 50, deck: [hiring_fair: 2], gold: 10}
      enemies: [post]
    script:
      - play hiring_fair
      - play hiring_fair
      - expect: {gold: 2, energy: 4}

  Chaff blows away:
    encounter:
      player: {hp: 50, deck: [chaff]}
      enemies: [post]
    script:
      - {refuse: play chaff, because: cancelled}
      - end
      - expect: {exhaust_pile: [chaff]}

  Ergot is passed at a price:
    encounter:
      player: {hp: 50, deck: [ergot, wait]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play ergot
      - expect: {player.hp: 48, hand: [wait]}

  Rime bites until it is chipped off:
    encounter:
      player: {hp: 50, deck: [rime]}
      enemies: [post]
    script:
      - end
      - expect: {player.hp: 48}
      - play rime
      - end
      - expect: {player.hp: 48}

  Arrears collects from the hand:
    encounter:
      player: {hp: 50, deck: [arrears], gold: 10}
      enemies: [post]
    script:
      - end
      - expect: {gold: 7}

  Ague wearies when drawn:
    encounter:
      player: {hp: 50, deck: [wait, ague]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - end
      - expect: {player.status.weary: 1}

  Stone in the Boot is always there at the start:
    encounter:
      player: {hp: 50, deck: [wait: 6, stone_in_the_boot]}
      enemies: [post]
    script:
      - play stone_in_the_boot
      - expect: {energy: 2, exhaust_pile: [stone_in_the_boot]}

  Ill Wish makes every hit worse:
    encounter:
      player: {hp: 50, deck: [ill_wish]}
      enemies: [jabber]
    script:
      - expect: {forecast.hp_loss: 12}

  heavy tools do heavy work:
    encounter:
      player: {hp: 50, deck: [hue_and_cry, harrow, barn_door]}
      enemies: [post, post]
    script:
      - play hue_and_cry
      - play harrow
      - expect: {enemy2.hp: 76}
      - end
      - play barn_door
      - expect: {player.armor: 16}

  October Ale is drunk once:
    encounter:
      player: {hp: 50, deck: [october_ale]}
      enemies: [post]
    script:
      - play october_ale
      - expect: {player.status.brawn: 3, exhaust_pile: [october_ale]}

  Many Hands draws seven:
    encounter:
      player: {hp: 50, deck: [many_hands, wait: 12]}
      enemies: [post]
    script:
      - play many_hands
      - end
      - expect: {count(hand): 7}

  the clock stops for one turn:
    encounter:
      player: {hp: 50, deck: [stop_the_clock]}
      enemies: [bully]
    script:
      - play stop_the_clock
      - end
      - expect: {player.hp: 50, energy: 3}
      - end
      - expect: {player.hp: 40}

  a borrowed tool is free:
    encounter:
      player: {hp: 50, unit: reaper, deck: [borrow_a_tool]}
      enemies: [post]
    script:
      - play borrow_a_tool
      - choose 1
      - expect: {count(hand): 1, hand.first.current_cost: 0}

  Silt must be paid away:
    encounter:
      player: {hp: 50, deck: [silt]}
      enemies: [post]
    script:
      - play silt
      - expect: {energy: 2, exhaust_pile: [silt]}
