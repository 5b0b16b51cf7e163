# The Lamplighter's Tinder build.
scenarios:
  Trim the Wick burns the chosen card:
    encounter:
      player: {hp: 50, deck: [trim_the_wick, soot, wait]}
      enemies: [post]
    script:
      - play trim_the_wick
      - choose soot
      - expect: {exhaust_pile: [soot], player.armor: 4}

  a Spark feeds Chimney Fire as it goes:
    encounter:
      player: {hp: 50, deck: [chimney_fire, flint_and_steel]}
      enemies: [post, post]
    script:
      - play chimney_fire
      - play flint_and_steel enemy1
      - play spark enemy1
      - expect: {enemy1.status.smoulder: 7, enemy2.status.smoulder: 3}

  Stoke sets off Black Powder:
    encounter:
      player: {hp: 50, deck: [stoke, black_powder]}
      enemies: [post, post]
    script:
      - {refuse: play black_powder, because: cancelled}
      - play stoke enemy1
      - expect: {enemy1.hp: 69, enemy2.hp: 82}

  Read and Burn may burn what it drew:
    encounter:
      player: {hp: 50, deck: [read_and_burn, wait, soot, tap]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play read_and_burn
      - choose soot
      - expect: {hand: [wait, tap]}

  Tallow Candle burns down:
    encounter:
      player: {hp: 50, deck: [tallow_candle]}
      enemies: [post]
    script:
      - play tallow_candle
      - expect: {player.armor: 13}
      - end
      - play tallow_candle
      - expect: {player.armor: 10}

  Sackcloth and Cinder Path count the ashes:
    encounter:
      player: {hp: 50, deck: [spark: 2, sackcloth, cinder_path]}
      enemies: [post]
    script:
      - play spark enemy1
      - play spark enemy1
      - play sackcloth
      - play cinder_path
      - expect: {player.armor: 9, enemy1.hp: 89}

  Rake the Ashes brings a burnt attack back:
    encounter:
      player: {hp: 50, deck: [trim_the_wick, blow, rake_the_ashes]}
      enemies: [post]
    script:
      - play trim_the_wick
      - choose blow
      - play rake_the_ashes
      - expect: {enemy1.hp: 75, exhaust_pile: []}

  Both Ends burns the top of the draw pile:
    encounter:
      player: {hp: 50, deck: [both_ends, tap, blow, wait]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play both_ends
      - expect: {energy: 5, exhaust_pile: [tap, blow], draw_pile: [wait]}

  Bonfire Night trades cards for Sparks:
    encounter:
      player: {hp: 50, deck: [bonfire_night, soot, chaff, wait]}
      enemies: [post]
    script:
      - play bonfire_night
      - choose soot chaff
      - expect: {hand: [wait, spark+, spark+]}

  Midnight Oil burns a card for energy each turn:
    encounter:
      player: {hp: 50, deck: [midnight_oil, soot, wait]}
      enemies: [post]
    script:
      - play midnight_oil
      - end
      - choose soot
      - expect: {energy: 4, hand: [wait]}

  Last Match must be the last card:
    encounter:
      player: {hp: 50, deck: [last_match, wait]}
      enemies: [post]
    script:
      - {refuse: play last_match enemy1, because: cancelled}
      - play wait
      - play last_match enemy1
      - expect: {enemy1.hp: 80}

  good furniture burns longest, and can be had back:
    encounter:
      player: {hp: 50, deck: [ash_bucket, furniture, beetle, relight]}
      enemies: [post]
    script:
      - play ash_bucket
      - play furniture enemy1
      - choose beetle
      - expect: {enemy1.status.smoulder: 19, player.armor: 4}
      - play relight
      - play beetle enemy1
      - expect: {enemy1.hp: 76, energy: 1}
