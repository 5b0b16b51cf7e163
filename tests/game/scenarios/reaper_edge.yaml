# The Reaper's Edge build.
scenarios:
  Edge adds to every hit, and dulls by 1 a turn:
    encounter:
      player: {hp: 50, deck: [whet, flail]}
      enemies: [post]
    script:
      - play whet
      - play flail enemy1
      - expect: {enemy1.hp: 85}
      - end
      - expect: {player.status.edge: 1}

  Strop guards and sharpens:
    encounter:
      player: {hp: 50, deck: [strop, wide_arc]}
      enemies: [post, post]
    script:
      - play strop
      - play wide_arc
      - expect: {player.armor: 4, enemy1.hp: 90, enemy2.hp: 90}

  Threshed adds to every hit, for one round:
    encounter:
      player: {hp: 50, deck: [thresh, flail]}
      enemies: [post]
    script:
      - play thresh enemy1
      - play flail enemy1
      - expect: {enemy1.hp: 83}
      - end
      - expect: {enemy1.status.threshed: 0}

  Glean pays only for a kill:
    encounter:
      player: {hp: 50, deck: [glean: 2, hunker: 5]}
      enemies: [{hp: 18}, post]
    script:
      - play glean enemy1
      - expect: {energy: 2, count(hand): 4}
      - play glean enemy1
      - expect: {energy: 2, count(hand): 5}

  Mowing Song hits once for each card before it:
    encounter:
      player: {hp: 50, deck: [wait: 3, mowing_song]}
      enemies: [post]
    script:
      - play wait
      - play wait
      - play wait
      - play mowing_song enemy1
      - expect: {enemy1.hp: 88}

  Peening hears skills, not attacks:
    encounter:
      player: {hp: 50, deck: [peening, wait, tap]}
      enemies: [post]
    script:
      - play peening
      - play tap enemy1
      - expect: {player.status.edge: 0}
      - play wait
      - expect: {player.status.edge: 1}

  Notch the Blade spends all Edge:
    encounter:
      player: {hp: 50, deck: [whet, notch_the_blade]}
      enemies: [post]
    script:
      - play whet
      - play notch_the_blade enemy1
      - expect: {enemy1.hp: 76, player.status.edge: 0}

  Turn the Flat makes armor of Edge, and keeps it:
    encounter:
      player: {hp: 50, deck: [whet, turn_the_flat]}
      enemies: [post]
    script:
      - play whet
      - play turn_the_flat
      - expect: {player.armor: 9, player.status.edge: 2}

  Backswing takes back an attack:
    encounter:
      player: {hp: 50, deck: [tap, wait, backswing]}
      enemies: [post]
    script:
      - play tap enemy1
      - play wait
      - play backswing
      - expect: {hand: [tap]}

  Thumb the Edge trades blood for Edge:
    encounter:
      player: {hp: 50, deck: [thumb_the_edge, wait: 5]}
      enemies: [post]
    script:
      - play thumb_the_edge
      - expect: {player.hp: 48, player.status.edge: 3, count(hand): 5}

  Dawn to Dusk moves on when the weakest falls:
    encounter:
      player: {hp: 50, deck: [dawn_to_dusk]}
      enemies: [post, {hp: 8}]
    script:
      - play dawn_to_dusk
      - expect: {enemy2.alive: false, enemy1.hp: 84, energy: 0}

  The Last Sheaf finishes only what it leaves low:
    encounter:
      player: {hp: 50, deck: [the_last_sheaf: 2]}
      enemies: [{hp: 30}, {hp: 31}]
      rules: {energy_per_turn: 4}
    script:
      - play the_last_sheaf enemy1
      - play the_last_sheaf enemy2
      - expect: {enemy1.alive: false, enemy2.hp: 16}

  Aftermath cuts everyone before the Edge dulls:
    encounter:
      player: {hp: 50, deck: [aftermath, whet]}
      enemies: [post, post]
    script:
      - play aftermath
      - play whet
      - end
      - expect: {enemy1.hp: 96, enemy2.hp: 96}

  the rhythm pays on the second attack of a turn, and no more:
    encounter:
      player: {hp: 50, deck: [mowers_rhythm, tap: 4]}
      enemies: [post]
    script:
      - play mowers_rhythm
      - play tap enemy1
      - play tap enemy1
      - expect: {energy: 3}
      - play tap enemy1
      - play tap enemy1
      - expect: {energy: 3}

  the Long Stroke is cheap with a keen blade:
    encounter:
      player: {hp: 50, deck: [long_stroke], statuses: {edge: 3}}
      enemies: [post, post]
    script:
      - play long_stroke
      - expect: {energy: 2, enemy2.hp: 78}

  Edge thickens the hedge, and crops lengthen the row:
    encounter:
      player: {hp: 50, deck: [lay_the_hedge, topping_knife, turnip: 2], statuses: {edge: 2}}
      enemies: [post]
    script:
      - play lay_the_hedge
      - play topping_knife enemy1
      - expect: {player.status.briar: 3, enemy1.hp: 79}
