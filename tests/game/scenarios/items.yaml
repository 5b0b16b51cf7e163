# Items.
scenarios:
  four are thrown:
    encounter:
      player: {hp: 50, item_slots: 4, items: [horse_nail, quicklime, crab_apple, lamp_oil]}
      enemies: [post, post]
    script:
      - item horse_nail enemy1
      - item quicklime
      - item crab_apple enemy2
      - item lamp_oil enemy2
      - expect: {enemy1.hp: 75, enemy2.status.threshed: 5}
      - end
      - expect: {enemy2.hp: 78}

  three guard:
    encounter:
      player: {hp: 50, items: [goose_grease, poppy_head, bramble_cutting]}
      enemies: [bully, bully]
    script:
      - item goose_grease
      - item poppy_head
      - item bramble_cutting
      - end
      - expect: {player.hp: 49, enemy2.hp: 95}

  three improve the hand:
    encounter:
      player: {hp: 50, deck: [swathe: 8], items: [pinch_of_snuff, neats_foot_oil, beef_dripping]}
      enemies: [post]
    script:
      - item pinch_of_snuff
      - item neats_foot_oil
      - item beef_dripping
      - play swathe+ enemy1
      - expect: {count(hand): 7, enemy1.hp: 89}

  the dock leaf clears what the enemy has done:
    encounter:
      player: {hp: 50, statuses: {weary: 2}, deck: [soot, ague, wait], items: [dock_leaf]}
      enemies: [post]
    script:
      - item dock_leaf
      - expect: {player.status.weary: 0, hand: [wait]}

  the twig finds a card, and it is free:
    encounter:
      player: {hp: 50, deck: [wait: 5, beetle], items: [dowsing_twig]}
      enemies: [post]
    script:
      - item dowsing_twig
      - play beetle enemy1
      - expect: {energy: 3}

  two of them steal a turn:
    encounter:
      player: {hp: 50, items: [birch_whistle, fern_seed]}
      enemies: [bully]
    script:
      - item birch_whistle enemy1
      - item fern_seed
      - end
      - end
      - expect: {player.hp: 50}
      - end
      - expect: {player.hp: 40}

  the caul saves once, and the cake lasts:
    encounter:
      player: {hp: 2, items: [caul, dumb_cake]}
      enemies: [bully]
    script:
      - item dumb_cake
      - end
      - expect: {player.hp: 6, count(items): 0}
