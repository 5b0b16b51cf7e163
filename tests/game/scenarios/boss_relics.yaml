# Each of these gives something, and takes something.
scenarios:
  the horn gives energy and takes gold:
    encounter:
      player: {hp: 50, deck: [slay], relics: [tithe_horn, poor_box]}
      enemies: [post]
    script:
      - expect: {energy: 3}
      - end
      - expect: {energy: 4}
      - play slay enemy1
      - expect: {gold: 3}

  the shirt gives energy and halves healing:
    encounter:
      player: {hp: 20, max_hp: 50, items: [elder_wine], relics: [hair_shirt]}
      enemies: [post]
    script:
      - item elder_wine
      - expect: {energy: 4, player.hp: 26}

  the days are paid back from turn 7:
    encounter:
      player: {hp: 50, relics: [borrowed_days]}
      enemies: [post]
    script:
      - end
      - expect: {energy: 5}
      - end
      - expect: {energy: 3}
      - end
      - end
      - end
      - end
      - expect: {energy: 2}

  the bell draws cards and rouses the enemy:
    encounter:
      player: {hp: 50, deck: [wait: 14], relics: [bellwethers_bell]}
      enemies: [bully]
    script:
      - expect: {count(hand): 7, enemy1.intent.hits: [11]}
      - end
      - expect: {count(hand): 7}

  the collar lightens heavy cards and shortens the hand:
    encounter:
      player: {hp: 50, deck: [barn_door, wait: 9], relics: [horse_collar]}
      enemies: [post]
    script:
      - play barn_door
      - expect: {energy: 2}
      - end
      - expect: {count(hand): 4}

  the coffin keeps armor and costs HP:
    campaign:
      player: {hp: 50, deck: [barn_door]}
      acts: [floors: [events: [options: {take: [gain_relic: lead_coffin]}], battles: [enemies: [bully]]]]
    script:
      - choose take
      - choose leave
      - choose battle
      - play barn_door
      - end
      - expect: {player.max_hp: 40, player.armor: 6}

  the glass upgrades five cards:
    campaign:
      player: {hp: 50, deck: [swathe: 7]}
      acts: [floors: [events: [options: {take: [gain_relic: parsons_glass]}], battles: [enemies: [bully]]]]
    script:
      - choose take
      - expect: {count(deck.where(it.upgraded)): 5}

  the inventory takes three starting cards:
    campaign:
      player: {hp: 50, deck: [swathe: 3, flail]}
      acts: [floors: [events: [options: {take: [gain_relic: bailiffs_inventory]}], battles: [enemies: [bully]]]]
    script:
      - choose take
      - expect: {deck: [flail]}

  the hand buys a quiet first turn with two curses:
    campaign:
      player: {hp: 50, deck: [wait]}
      acts: [floors: [events: [options: {take: [gain_relic: hand_of_glory]}], battles: [enemies: [bully]]]]
    script:
      - choose take
      - choose leave
      - choose battle
      - expect: {count(deck): 3, forecast.hp_loss: 0}
