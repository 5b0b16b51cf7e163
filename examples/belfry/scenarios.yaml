scenarios:
  a fourth bell tolls the oldest:
    encounter:
      player: {unit: ringer, deck: [hang_a_tenor, hang_a_treble]}
      enemies: [{hp: 50}]
    script:
      - play hang_a_tenor
      - item handbell
      - play hang_a_treble
      - expect: {frame: [treble, treble, treble], player.armor: 7}
      - end
      - expect: {enemy1.hp: 44}

  one stance replaces the other, and leaving Muffled gives energy:
    encounter:
      player: {unit: ringer, deck: [muffle, ring_out, hang_a_treble, haul]}
      enemies: [{hp: 50, moves: {hit: [attack: 10]}}]
    script:
      - play muffle
      - play ring_out
      - expect: {player.status.muffled: 0, energy: 3, enemy1.intent.hits: [15]}
      - play hang_a_treble
      - play haul enemy1
      - expect: {enemy1.hp: 26, frame: []}

  the passing bell grows while it hangs:
    encounter:
      player: {unit: ringer, deck: [knell, haul]}
      enemies: [{hp: 50}]
    script: [play knell, end, end, play haul enemy1, expect: {enemy1.hp: 33}]

  the second level leaves room for two bells:
    campaign: belfry
    level: 2
    script: [item handbell, play hang_a_treble, expect: {frame.count: 2, exhaust_pile: [treble]}]
