# The Tinder build: burn your own cards, and be paid for the ashes.
cards:
  spark:
    description: Use it or lose it.
    picture: spark
    cost: 0
    rarity: special
    tags: [skill, exhaust, ethereal]
    target: enemy
    values: {smoulder: 4}
    upgrade: {values: {smoulder: 5}}
    do: [{apply: smoulder, stacks: smoulder}]

  flint_and_steel:
    name: Flint and Steel
    description: Either will do to hit with.
    picture: flint_and_steel
    cost: 1
    tags: [attack, tinder, fire]
    target: enemy
    values: {sparks: 1}
    upgrade: {values: {sparks: 2}}
    do: [attack: 7, {add_card: spark, count: sparks, pile: hand}]
  stoke:
    description: Anything burns.
    picture: stoke
    cost: 1
    tags: [attack, tinder]
    target: enemy
    values: {damage: 13}
    upgrade: {values: {damage: 17}}
    do: [exhaust: 1, attack: damage]
  read_and_burn:
    name: Read and Burn
    description: Some letters are best remembered.
    picture: read_and_burn
    cost: 1
    tags: [skill, tinder]
    values: {cards: 3}
    upgrade: {values: {cards: 4}}
    do: [draw: cards, exhaust: 1]
  tallow_candle:
    description: Shorter every time you need it.
    picture: tallow_candle
    cost: 1
    tags: [skill, tinder]
    values: {armor: 13}
    upgrade: {values: {armor: 17}}
    do: [armor: armor, {modify: this, add: {armor: -3}}]
  sackcloth:
    description: It goes with the ashes.
    picture: sackcloth
    cost: 1
    tags: [skill, tinder]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor + 2 * count(exhaust_pile)]

  black_powder:
    description: Keep away from the lamp.
    picture: black_powder
    rarity: uncommon
    tags: [unplayable, retain, tinder]
    values: {damage: 18}
    upgrade: {values: {damage: 26}}
    triggers:
      - when: card_exhausted
        of: this
        do: [{damage: damage, to: foes}]
  cinder_path:
    description: Made of everything that kept you warm.
    picture: cinder_path
    cost: 1
    rarity: uncommon
    tags: [attack, tinder]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    do: [{attack: 7 + each * count(exhaust_pile), to: foes}]
  chimney_fire:
    description: Twenty years of soot, all at once.
    picture: chimney_fire
    cost: 1
    rarity: uncommon
    tags: [power, tinder, fire]
    values: {smoulder: 3}
    upgrade: {values: {smoulder: 4}}
    triggers:
      - when: card_exhausted
        do: [{apply: smoulder, stacks: smoulder, to: foes}]
  rake_the_ashes:
    name: Rake the Ashes
    description: Something in there is still glowing.
    picture: rake_the_ashes
    cost: 0
    rarity: uncommon
    tags: [skill, tinder]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [{play: cards, from: exhaust_pile.where(it.tag.attack)}]
  both_ends:
    description: A lovely light, while it lasts.
    picture: both_ends
    cost: 0
    rarity: uncommon
    tags: [skill, tinder]
    values: {gain: 2}
    upgrade: {values: {gain: 3}}
    do: [energy: gain, exhaust: draw_pile.take(2)]

  bonfire_night:
    description: Bring whatever you have finished with.
    picture: bonfire_night
    cost: 1
    rarity: rare
    tags: [skill, exhaust, tinder]
    upgrade: {cost: 0}
    do:
      - {exhaust: any, as: burnt}
      - {add_card: spark+, count: count(burnt.cards), pile: hand}
  midnight_oil:
    description: You will pay for this in the morning.
    picture: midnight_oil
    cost: 1
    rarity: rare
    tags: [power, tinder]
    upgrade: {cost: 0}
    triggers:
      - when: turn_start
        do: [energy: 1, exhaust: 1]
  last_match:
    description: Cup your hands.
    picture: last_match
    cost: 0
    rarity: rare
    tags: [attack, tinder]
    target: enemy
    values: {damage: 20}
    upgrade: {values: {damage: 28}}
    do: [attack: damage]
    hooks:
      can_play: {deny: count(hand) > 1}
  ash_bucket:
    description: Good for the path, the privy and the gooseberries.
    picture: ash_bucket
    cost: 1
    rarity: uncommon
    tags: [power, tinder]
    values: {armor: 4}
    upgrade: {values: {armor: 5}}
    triggers:
      - {when: card_exhausted, do: [armor: armor]}
  relight:
    description: There was an inch left after all.
    picture: relight
    cost: 0
    rarity: uncommon
    tags: [skill, tinder, exhaust]
    upgrade: {tags: [skill, tinder, exhaust, retain]}
    do:
      - {move_card: 1, from: exhaust_pile.where(it.tag.attack or it.tag.power), as: saved}
      - {modify: saved.cards, set: {cost: 0}, lasts: played}
  furniture:
    description: The better it was, the longer it burns.
    picture: furniture
    cost: 1
    tags: [skill, tinder, fire]
    target: enemy
    values: {each: 5}
    upgrade: {values: {each: 7}}
    do:
      - {exhaust: 1, as: burnt}
      - {apply: smoulder, stacks: 4 + each * burnt.cards.sum(it.cost)}
