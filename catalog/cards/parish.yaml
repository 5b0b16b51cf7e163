# Cards that any hero may be offered.
cards:
  almanac:
    description: Wrong about the weather, right about everything else.
    picture: almanac
    cost: 0
    tags: [skill]
    values: {depth: 3}
    upgrade: {values: {depth: 6}}
    do: [{move_card: 1, from: draw_pile.take(depth)}]
  cold_iron:
    description: There are things that cannot abide it.
    picture: cold_iron
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 10}
    upgrade: {values: {damage: 14}}
    do: [{armor: -target.armor, to: target}, attack: damage]
  line_of_salt:
    name: Line of Salt
    description: Thus far.
    picture: line_of_salt
    cost: 1
    rarity: uncommon
    tags: [skill, retain]
    values: {armor: 6}
    upgrade: {values: {armor: 9}}
    do: [remove: debuffs, armor: armor]
  weathercock:
    description: It has no opinions of its own.
    picture: weathercock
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
    name: Bread and Cheese
    description: Under a hedge, out of the wind.
    picture: bread_and_cheese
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
    picture: hiring_fair
    cost: 0
    rarity: rare
    tags: [skill]
    values: {price: 8}
    upgrade: {values: {price: 4}}
    do:
      - if: gold >= price
        then: [gold: -price, energy: 1, draw: 2]
  beetle:
    description: The mallet, not the insect. It takes two to lift.
    picture: beetle
    cost: 3
    tags: [attack]
    target: enemy
    values: {damage: 24}
    upgrade: {values: {damage: 32}}
    do: [attack: damage]
  barn_door:
    description: It was only hanging by one hinge.
    picture: barn_door
    cost: 2
    tags: [skill]
    values: {armor: 16}
    upgrade: {values: {armor: 21}}
    do: [armor: armor]
  harrow:
    description: It misses nothing.
    picture: harrow
    cost: 2
    rarity: uncommon
    tags: [attack]
    values: {damage: 5}
    upgrade: {values: {damage: 7}}
    do: [{attack: damage, times: 3, to: foes}]
  hue_and_cry:
    name: Hue and Cry
    description: Everybody out, and bring something heavy.
    picture: hue_and_cry
    cost: 1
    rarity: uncommon
    tags: [skill]
    values: {threshed: 3}
    upgrade: {values: {threshed: 5}}
    do: [{apply: threshed, stacks: threshed, to: foes}, draw: 2]
  october_ale:
    description: Brewed for a christening, and kept for the wedding.
    picture: october_ale
    cost: 2
    rarity: uncommon
    tags: [skill, exhaust]
    values: {brawn: 3}
    upgrade: {values: {brawn: 4}}
    do: [{apply: brawn, stacks: brawn}, armor: 5]
  borrow_a_tool:
    name: Borrow a Tool
    description: You will bring it straight back.
    picture: borrow_a_tool
    cost: 1
    rarity: uncommon
    tags: [skill, exhaust]
    upgrade: {cost: 0}
    do:
      - {move_card: 1, from: pool.hero, offer: 3, as: lent}
      - {modify: lent.cards, set: {cost: 0}, lasts: played}
  many_hands:
    description: The neighbours have finished theirs.
    picture: many_hands
    cost: 2
    rarity: rare
    tags: [power]
    upgrade: {cost: 1}
    hooks:
      draw_count: {add: 2}
  stop_the_clock:
    name: Stop the Clock
    description: It is what one does, when there is a death coming.
    picture: stop_the_clock
    cost: 3
    rarity: rare
    tags: [skill, exhaust]
    upgrade: {tags: [skill, exhaust, retain]}
    do: [extra_turn: 1]
