# The Poacher's Coat build.
scenarios:
  a card that tumbles out works for nothing:
    encounter:
      player: {hp: 50, deck: [catapult, folding_gun]}
      enemies: [post, {hp: 200}]
    script:
      - play catapult enemy1
      - expect: {enemy1.hp: 88, enemy2.hp: 178, energy: 2}

  the end of the turn tumbles nothing:
    encounter:
      player: {hp: 50, deck: [lead_shot]}
      enemies: [post]
    script:
      - end
      - expect: {enemy1.hp: 100}

  armor tumbles too:
    encounter:
      player: {hp: 50, deck: [over_the_wall, corn_sack]}
      enemies: [post]
    script:
      - play over_the_wall
      - expect: {player.armor: 23}

  the Wrong Pocket lets the pheasant out:
    encounter:
      player: {hp: 50, deck: [wrong_pocket, cock_pheasant, wait: 3, tap: 2]}
      enemies: [post]
    script:
      - play wrong_pocket
      - choose cock_pheasant
      - expect: {enemy1.hp: 94, count(hand): 5}

  each card dropped is armor, and a tack:
    encounter:
      player: {hp: 50, deck: [trail_of_tacks, nothing_on_me, tap, wait]}
      enemies: [post]
    script:
      - play trail_of_tacks
      - play nothing_on_me
      - choose tap wait
      - expect: {player.armor: 8, enemy1.hp: 92}

  the Hare Pocket pays once a turn, and the Receiver every time:
    encounter:
      player: {hp: 50, deck: [hare_pocket, receiver, travel_light: 2, wait, tap]}
      enemies: [post]
    script:
      - play receiver
      - play hare_pocket
      - choose wait
      - play travel_light
      - choose tap
      - expect: {energy: 3, pelts: 2, player.armor: 7}

  Shake Out tumbles the whole hand:
    encounter:
      player: {hp: 50, deck: [shake_out, lead_shot, corn_sack, wait: 2, tap: 4]}
      enemies: [post]
    script:
      - play shake_out
      - expect: {enemy1.hp: 87, player.armor: 14, hand: [tap, tap, tap, tap]}

  a snare is dropped for free, and taken up to strike:
    encounter:
      player: {hp: 50, deck: [drop_a_loop, deadfall, take_up]}
      enemies: [post]
    script:
      - play drop_a_loop
      - play take_up
      - expect: {enemy1.hp: 85, count(wires): 0, energy: 1}
