# The Fur build: pay in Pelts and not in energy, or hoard them for the cards that count them.
cards:
  skinning_knife:
    description: Short, and worn shorter.
    picture: skinning_knife
    cost: 1
    tags: [attack, fur]
    target: enemy
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [attack: damage, pelts: 1]
  ferret:
    description: In at one hole, and everything else out at another.
    picture: ferret
    cost: 1
    tags: [skill, fur]
    values: {gain: 2}
    upgrade: {values: {gain: 3}}
    do: [pelts: gain, armor: 4]
  moleskins:
    description: Sixty moles to the waistcoat.
    picture: moleskins
    cost: {pelts: 2}
    tags: [skill, fur]
    values: {armor: 10}
    upgrade: {values: {armor: 14}}
    do: [armor: armor]
  lurcher:
    description: She works for a share.
    picture: lurcher
    cost: {pelts: 2}
    tags: [attack, fur]
    target: enemy
    values: {damage: 14}
    upgrade: {values: {damage: 19}}
    do: [attack: damage]
  fur_lining:
    description: The safest place to keep them is on.
    picture: fur_lining
    cost: 1
    tags: [skill, fur]
    values: {armor: 6}
    upgrade: {values: {armor: 9}}
    do: [armor: armor + pelts]

  higgler:
    description: He buys at the back door, and asks after your mother.
    picture: higgler
    cost: {pelts: 2}
    rarity: uncommon
    tags: [skill, fur]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [energy: 2, draw: cards]
  square_the_keeper:
    name: Square the Keeper
    description: A brace on his doorstep, and he walks the other wood.
    picture: square_the_keeper
    cost: {pelts: 1}
    rarity: uncommon
    tags: [skill, fur]
    values: {weary: 1}
    upgrade: {values: {weary: 2}}
    do: [{apply: weary, stacks: weary, to: foes}, {apply: threshed, stacks: 2, to: foes}]
  full_bag:
    description: It swings well.
    picture: full_bag
    cost: 1
    rarity: uncommon
    tags: [attack, fur]
    target: enemy
    values: {each: 3}
    upgrade: {values: {each: 4}}
    do: [attack: 5 + each * pelts]
  warren:
    description: Take two, and there are three more by morning.
    picture: warren
    cost: 1
    rarity: uncommon
    tags: [power, fur]
    upgrade: {tags: [power, fur, innate]}
    triggers:
      - {when: turn_start, do: [pelts: 1, armor: 2]}
  drag_scent:
    description: The whole hunt goes through whoever is in the way.
    picture: drag_scent
    cost: 1
    rarity: uncommon
    tags: [power, fur]
    values: {each: 4}
    upgrade: {values: {each: 5}}
    triggers:
      - {when: pelts_spent, do: [{damage: each * event.amount, to: foes}]}
  jugged_hare:
    description: Three days in the pot, and worth a month inside.
    picture: jugged_hare
    cost: {pelts: 3}
    rarity: uncommon
    tags: [skill, fur, exhaust]
    values: {brawn: 2}
    upgrade: {values: {brawn: 3}}
    do: [heal: 4, {apply: brawn, stacks: brawn}]

  market_day:
    description: Everything must go, and quickly.
    picture: market_day
    cost: {pelts: x}
    rarity: rare
    tags: [attack, fur, retain]
    values: {damage: 6}
    upgrade: {values: {damage: 8}}
    do: [{attack: damage, times: x, to: foes.lowest(it.hp)}]
  punt_gun:
    description: Nine feet long. You aim the boat.
    picture: punt_gun
    cost: {energy: 2, pelts: 3}
    rarity: rare
    tags: [attack, fur]
    values: {damage: 32}
    upgrade: {values: {damage: 42}}
    do: [{attack: damage, to: foes}]
  tan_pit:
    description: Oak bark, time, and no neighbours.
    picture: tan_pit
    cost: 2
    rarity: rare
    tags: [power, fur]
    upgrade: {cost: 1}
    hooks:
      pelts_gained: {multiply: 2}
    triggers:
      - {when: pelts_gained, do: [armor: 3]}

  # This joins it to the Wire build.
  baited_hook:
    description: It takes a rabbit to catch a fox.
    picture: baited_hook
    cost: {pelts: 1}
    rarity: uncommon
    tags: [skill, fur, wire]
    keywords: [snare]
    values: {damage: 9}
    upgrade: {values: {damage: 13}}
    triggers:
      - {when: attacked, in: wires, do: [{damage: damage, to: event.source}, catch: 1]}
