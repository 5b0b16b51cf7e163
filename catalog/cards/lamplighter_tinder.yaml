# The Tinder build: burn your own cards, and be paid for the ashes.
cards:
  spark:
    description: Use it or lose it.
    cost: 0
    rarity: special
    tags: [skill, exhaust, ethereal]
    target: enemy
    values: {smoulder: 4}
    upgrade: {values: {smoulder: 5}}
    do: [{apply: smoulder, stacks: smoulder}]

  flint_and_steel:
    description: Either will do to hit with.
    cost: 1
    tags: [attack]
    target: enemy
    values: {sparks: 1}
    upgrade: {values: {sparks: 2}}
    do: [attack: 7, {add_card: spark, count: sparks, pile: hand}]
  stoke:
    description: Anything burns.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 13}
    upgrade: {values: {damage: 17}}
    do: [exhaust: 1, attack: damage]
  read_and_burn:
    description: Some letters are best remembered.
    cost: 1
    tags: [skill]
    values: {cards: 3}
    upgrade: {values: {cards: 4}}
    do: [draw: cards, exhaust: 1]
  tallow_candle:
    description: Shorter every time you need it.
    cost: 1
    tags: [skill]
    values: {armor: 13}
    upgrade: {values: {armor: 17}}
    do: [armor: armor, {modify: this, add: {armor: -3}}]
  sackcloth:
    description: It goes with the ashes.
    cost: 1
    tags: [skill]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor + 2 * count(exhaust_pile)]

  black_powder:
    description: Keep away from the lamp.
    rarity: uncommon
    tags: [unplayable, retain]
    values: {damage: 18}
    upgrade: {values: {damage: 26}}
    triggers:
      - when: card_exhausted
        of: this
        do: [{damage: damage, to: foes}]
  cinder_path:
    description: Made of everything that kept you warm.
    cost: 1
    rarity: uncommon
    tags: [attack]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    do: [{attack: 5 + each * count(exhaust_pile), to: foes}]
  chimney_fire:
    description: Twenty years of soot, all at once.
    cost: 1
    rarity: uncommon
    tags: [power]
    values: {smoulder: 4}
    upgrade: {values: {smoulder: 6}}
    triggers:
      - when: card_exhausted
        do: [{apply: smoulder, stacks: smoulder, to: foes}]
  rake_the_ashes:
    description: Something in there is still glowing.
    cost: 0
    rarity: uncommon
    tags: [skill]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [{play: cards, from: exhaust_pile.where(it.tag.attack)}]
  both_ends:
    description: A lovely light, while it lasts.
    cost: 0
    rarity: uncommon
    tags: [skill]
    values: {gain: 2}
    upgrade: {values: {gain: 3}}
    do: [energy: gain, exhaust: draw_pile.take(2)]

  bonfire_night:
    description: Bring whatever you have finished with.
    cost: 1
    rarity: rare
    tags: [skill, exhaust]
    upgrade: {cost: 0}
    do:
      - {exhaust: any, as: burnt}
      - {add_card: spark+, count: count(burnt.cards), pile: hand}
  midnight_oil:
    description: You will pay for this in the morning.
    cost: 1
    rarity: rare
    tags: [power]
    upgrade: {cost: 0}
    triggers:
      - when: turn_start
        do: [energy: 1, exhaust: 1]
  last_match:
    description: Cup your hands.
    cost: 0
    rarity: rare
    tags: [attack]
    target: enemy
    values: {damage: 20}
    upgrade: {values: {damage: 28}}
    do: [attack: damage]
    hooks:
      can_play: {deny: count(hand) > 1}
