# The relics that only one hero finds.
scenarios:
  the game bag starts with a Pelt, and a hoard is armor:
    encounter:
      player: {hp: 50, resources: {pelts: 4}, relics: [game_bag]}
      enemies: [bully]
    script:
      - expect: {pelts: 5}
      - end
      - expect: {player.hp: 42}

  the Reaper's keep her edge, her seed and her thorns:
    encounter:
      player: {hp: 50, deck: [whet, hunker: 3], relics: [ragstone, seed_lip, hedging_mitts]}
      enemies: [post]
    script:
      - expect: {count(hand.where(it.tag.crop)): 2}
      - play whet
      - play hunker
      - play hunker
      - play hunker
      - expect: {player.status.briar: 2}
      - end
      - expect: {player.status.edge: 2}

  the Lamplighter's light, gather and draw:
    encounter:
      player: {hp: 50, deck: [trim_the_wick, wait: 4, tap], relics: [tinderbox, night_stock, snuffer]}
      enemies: [post]
    script:
      - expect: {enemy1.status.smoulder: 2, player.status.flutter: 1}
      - play trim_the_wick
      - choose wait
      - expect: {hand.last.id: tap}

  the Poacher's set, stretch and catch what falls:
    encounter:
      player: {hp: 50, deck: [moleskins, duck_down, wait], resources: {pelts: 2}, relics: [coil_of_wire, stretching_board, loose_button]}
      enemies: [post]
    script:
      - play moleskins
      - play duck_down
      - expect: {wires: [brass_wire], pelts: 1, player.armor: 20}
