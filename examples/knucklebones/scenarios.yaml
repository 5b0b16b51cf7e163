# A loaded die is never rolled, so that these do not depend on the seed.
cards:
  one: &loaded {cost: 0, rarity: special, values: {pips: 1}, text: "Shows {pips}.", do: [{move_card: this, pile: tray}]}
  two: {<<: *loaded, values: {pips: 2}}
  three: {<<: *loaded, values: {pips: 3}}
  four: {<<: *loaded, values: {pips: 4}}
  five: {<<: *loaded, values: {pips: 5}}

scenarios:
  a pair doubles the total, and the dice leave the tray:
    encounter:
      player: {hp: 40, relics: [dice_box], deck: [four, four, two]}
      enemies: [{hp: 100}]
    script:
      - play four
      - play four
      - play two
      - end
      - expect: {enemy1.hp: 80, tray: [], scores: 1}

  five different dice count as three of a kind:
    encounter:
      player: {hp: 40, relics: [dice_box], deck: [one, two, three, four, five]}
      enemies: [{hp: 100}]
    script: [play one, play two, play three, play four, play five, end, expect: {enemy1.hp: 55}]

  dice are rolled as they are dealt, and one can be rolled again each turn:
    encounter:
      player: {hp: 40, deck: {breathe_on_it: 1, bone: 4}}
      enemies: [{hp: 100}]
    script:
      - expect: {hand.where(it.tag.die).different(it.value.pips) > 1: true}
      - play breathe_on_it
      - choose 1
      - {refuse: play breathe_on_it, because: resource}
      - end
      - expect: {nudges: 1}
