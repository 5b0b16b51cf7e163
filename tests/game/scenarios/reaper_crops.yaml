# The Reaper's Crop build.
scenarios:
  a crop ripens in the hand, and starts again once played:
    encounter:
      player: {hp: 50, deck: [turnip]}
      enemies: [post]
    script:
      - end
      - end
      - play turnip enemy1
      - expect: {enemy1.hp: 89}
      - end
      - play turnip enemy1
      - expect: {enemy1.hp: 84}

  each crop ripens in its own way:
    encounter:
      player: {hp: 50, deck: [marrow, pumpkin, runner_beans, sloes]}
      enemies: [post, post]
      rules: {energy_per_turn: 5}
    script:
      - end
      - play marrow
      - play pumpkin
      - play runner_beans enemy1
      - play sloes
      - expect: {player.armor: 16, enemy2.hp: 82, enemy1.hp: 70, player.status.briar: 4}

  Muck feeds every crop in the hand:
    encounter:
      player: {hp: 50, deck: [muck, turnip, marrow]}
      enemies: [post]
    script:
      - play muck
      - play turnip enemy1
      - play marrow
      - expect: {enemy1.hp: 92, player.armor: 11}

  Broadcast sows Barley, which is cut once:
    encounter:
      player: {hp: 50, deck: [broadcast]}
      enemies: [post]
    script:
      - play broadcast
      - expect: {hand: [barley, barley]}
      - end
      - play barley enemy1
      - expect: {enemy1.hp: 95, exhaust_pile: [barley]}

  Mattock digs up a crop:
    encounter:
      player: {hp: 50, deck: [mattock, wait, marrow]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play mattock enemy1
      - expect: {hand: [marrow], enemy1.hp: 92}

  Lie Fallow saves energy for next turn:
    encounter:
      player: {hp: 50, deck: [lie_fallow]}
      enemies: [bully]
    script:
      - play lie_fallow
      - expect: {player.armor: 9}
      - end
      - expect: {energy: 6}

  Root Cellar counts the crops that are held:
    encounter:
      player: {hp: 50, deck: [root_cellar, turnip, marrow, wait]}
      enemies: [bully]
    script:
      - play root_cellar
      - end
      - expect: {player.hp: 44}

  Laden Wain counts the rest of the hand:
    encounter:
      player: {hp: 50, deck: [laden_wain, wait: 4]}
      enemies: [post]
    script:
      - play laden_wain enemy1
      - expect: {enemy1.hp: 84}

  a cutting is as ripe as its parent:
    encounter:
      player: {hp: 50, deck: [turnip, take_a_cutting]}
      enemies: [post]
    script:
      - end
      - play take_a_cutting
      - play turnip enemy1
      - play turnip enemy1
      - expect: {enemy1.hp: 84}

  Old Orchard keeps its growth when played:
    encounter:
      player: {hp: 50, deck: [old_orchard]}
      enemies: [post]
    script:
      - end
      - play old_orchard enemy1
      - end
      - play old_orchard enemy1
      - expect: {enemy1.hp: 66}

  Harvest Home plays every crop for nothing:
    encounter:
      player: {hp: 50, deck: [harvest_home, pumpkin, marrow, turnip, wait]}
      enemies: [post]
    script:
      - play harvest_home
      - expect: {enemy1.hp: 82, player.armor: 8, energy: 2, hand: [wait]}

  Self Sown gives Barley each turn:
    encounter:
      player: {hp: 50, deck: [self_sown]}
      enemies: [post]
    script:
      - play self_sown
      - end
      - end
      - expect: {hand: [barley, barley]}

  a ripe crop is free, and the Espalier answers it:
    encounter:
      player: {hp: 50, deck: [ready_to_drop, espalier, old_orchard, turnip]}
      enemies: [post]
    script:
      - play ready_to_drop
      - play espalier
      - play old_orchard enemy1
      - expect: {energy: 1, player.armor: 3, player.status.briar: 1}
      - play turnip enemy1
      - expect: {energy: 0}
