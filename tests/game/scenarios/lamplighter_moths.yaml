# The Lamplighter's Moth build.
scenarios:
  Moths go for the weakest, one at a time:
    encounter:
      player: {hp: 50, deck: [porch_light]}
      enemies: [post, {hp: 2}]
    script:
      - play porch_light
      - end
      - expect: {enemy2.alive: false, enemy1.hp: 96}

  a wound scares one Moth off, and armor keeps them:
    encounter:
      player: {hp: 50, deck: [porch_light, sugaring, hunker]}
      enemies: [jabber]
    script:
      - play porch_light
      - play sugaring
      - play hunker
      - end
      - expect: {player.status.flutter: 4}
      - play sugaring
      - play hunker
      - end
      - end
      - expect: {player.status.flutter: 2}

  Wing Dust draws only with a swarm:
    encounter:
      player: {hp: 50, deck: [wing_dust: 2, sugaring, wait: 4], statuses: {flutter: 2}}
      enemies: [post]
    script:
      - play wing_dust enemy1
      - expect: {count(draw_pile): 2}
      - play sugaring
      - play wing_dust enemy1
      - expect: {count(draw_pile): 1}

  Point the Lamp hits once for each Moth:
    encounter:
      player: {hp: 50, deck: [point_the_lamp], statuses: {flutter: 4}}
      enemies: [post]
    script:
      - play point_the_lamp enemy1
      - expect: {enemy1.hp: 88}

  Cocoon hatches next turn:
    encounter:
      player: {hp: 50, deck: [cocoon]}
      enemies: [bully]
    script:
      - play cocoon
      - expect: {player.status.flutter: 0}
      - end
      - expect: {player.status.flutter: 2}

  To the Flame needs a Moth to burn:
    encounter:
      player: {hp: 50, deck: [to_the_flame: 2], statuses: {flutter: 1}}
      enemies: [post]
    script:
      - play to_the_flame enemy1
      - play to_the_flame enemy1
      - expect: {enemy1.status.smoulder: 7, player.status.flutter: 0}

  Living Cloak makes armor of Moths:
    encounter:
      player: {hp: 50, deck: [living_cloak], statuses: {flutter: 4}}
      enemies: [bully]
    script:
      - play living_cloak
      - end
      - expect: {player.hp: 44}

  Night Flight draws three at most:
    encounter:
      player: {hp: 50, deck: [night_flight, wait: 9], statuses: {flutter: 6}}
      enemies: [post]
    script:
      - play night_flight
      - expect: {count(hand): 7}

  Moth Eaten turns a card into a Moth:
    encounter:
      player: {hp: 50, deck: [moth_eaten, soot, wait]}
      enemies: [post]
    script:
      - play moth_eaten
      - choose soot
      - expect: {exhaust_pile: [soot], player.status.flutter: 1}

  Death's Head breeds on a kill:
    encounter:
      player: {hp: 50, deck: [deaths_head]}
      enemies: [{hp: 16}, post]
    script:
      - play deaths_head enemy1
      - expect: {player.status.flutter: 3}

  Hunter's Moon draws a Moth each turn:
    encounter:
      player: {hp: 50, deck: [hunters_moon]}
      enemies: [post]
    script:
      - play hunters_moon
      - end
      - end
      - expect: {player.status.flutter: 2}

  Second Brood doubles the swarm:
    encounter:
      player: {hp: 50, deck: [second_brood], statuses: {flutter: 4}}
      enemies: [post]
    script:
      - play second_brood
      - expect: {player.status.flutter: 8}

  moths are worn, or let out:
    encounter:
      player: {hp: 50, deck: [white_ermine, lift_the_glass: 2], statuses: {flutter: 1}}
      enemies: [post]
    script:
      - play white_ermine
      - play lift_the_glass
      - expect: {player.armor: 12, energy: 2}
      - {refuse: play lift_the_glass, because: cancelled}

  what is burnt feeds a moth, and the Burnet makes it fire:
    encounter:
      player: {hp: 50, deck: [clothes_press, burnet, trim_the_wick, wait]}
      enemies: [post]
    script:
      - play clothes_press
      - play burnet
      - play trim_the_wick
      - expect: {player.status.flutter: 1}
      - end
      - expect: {enemy1.hp: 97}
