# Cards that either hero may be offered.
cards:
  almanac:
    description: Wrong about the weather, right about everything else.
    cost: 0
    tags: [skill]
    values: {depth: 3}
    upgrade: {values: {depth: 6}}
    do: [{move_card: 1, from: draw_pile.take(depth)}]
  cold_iron:
    description: There are things that cannot abide it.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [{armor: -target.armor, to: target}, attack: damage]
  line_of_salt:
    description: Thus far.
    cost: 1
    rarity: uncommon
    tags: [skill, retain]
    values: {armor: 6}
    upgrade: {values: {armor: 9}}
    do: [remove: debuffs, armor: armor]
  weathercock:
    description: It has no opinions of its own.
    cost: 1
    rarity: uncommon
    tags: [skill]
    values: {armor: 8, cards: 2}
    upgrade: {values: {armor: 11, cards: 3}}
    do:
      - choose_one:
          - {name: North, do: [armor: armor]}
          - {name: South, do: [draw: cards]}
  bread_and_cheese:
    description: Under a hedge, out of the wind.
    cost: 1
    rarity: uncommon
    tags: [skill, exhaust]
    values: {hp: 4}
    upgrade: {values: {hp: 7}}
    do:
      - heal: hp
      - {delay: 1, at: turn_start, do: [energy: 1]}
  hiring_fair:
    description: A shilling, a handshake, and no questions.
    cost: 0
    rarity: rare
    tags: [skill]
    values: {price: 8}
    upgrade: {values: {price: 4}}
    do:
      - if: gold >= price
        then: [gold: -price, energy: 1, draw: 2]
