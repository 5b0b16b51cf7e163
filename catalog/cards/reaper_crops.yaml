# The Crop build: hold cards while they ripen, and choose the turn to bring them in.
# Every crop calls its number `ripeness`, so that one card can feed them all, and says
# "Crop" in its own text, because the trigger spelt out would not fit on a card.
cards:
  turnip:
    description: Best thrown when fully grown.
    cost: 1
    rarity: starter
    tags: [attack, crop, retain]
    target: enemy
    values: {ripeness: 5, growth: 3}
    upgrade: {values: {ripeness: 6, growth: 5}}
    text: "Deal {ripeness} damage. Crop: +{growth} each turn held."
    do: [attack: ripeness]
    triggers: &ripen
      - when: turn_end
        do: [{modify: this, add: {ripeness: growth}, lasts: played}]
  barley:
    description: It comes up anywhere.
    cost: 0
    rarity: special
    tags: [attack, crop, retain, exhaust]
    target: enemy
    values: {ripeness: 3, growth: 2}
    upgrade: {values: {growth: 3}}
    text: "Deal {ripeness} damage. Crop: +{growth} each turn held."
    do: [attack: ripeness]
    triggers: *ripen

  marrow:
    description: By September you can hide behind it.
    cost: 1
    tags: [skill, crop, retain]
    values: {ripeness: 6, growth: 4}
    upgrade: {values: {ripeness: 8, growth: 5}}
    text: "Gain {ripeness} armor. Crop: +{growth} each turn held."
    do: [armor: ripeness]
    triggers: *ripen
  pumpkin:
    description: Everyone gets a piece.
    cost: 2
    tags: [attack, crop, retain]
    values: {ripeness: 10, growth: 5}
    upgrade: {values: {ripeness: 12, growth: 7}}
    text: "Deal {ripeness} damage to all enemies. Crop: +{growth} each turn held."
    do: [{attack: ripeness, to: foes}]
    triggers: *ripen
  muck:
    description: Do not ask what it used to be.
    cost: 0
    tags: [skill]
    values: {growth: 3}
    upgrade: {values: {growth: 5}}
    text: "Crops in your hand grow by {growth}. Draw a card."
    do:
      - {modify: hand.where(it.tag.crop), add: {ripeness: growth}, lasts: played}
      - draw: 1
  broadcast:
    description: Scatter it wide, and let the rooks have their share.
    cost: 1
    tags: [skill]
    values: {seeds: 2}
    upgrade: {values: {seeds: 3}}
    do: [{add_card: barley, count: seeds, pile: hand}]
  mattock:
    description: There is always something under there.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [attack: damage, {move_card: 1, from: draw_pile.where(it.tag.crop)}]

  lie_fallow:
    description: Doing nothing, properly.
    cost: x
    rarity: uncommon
    tags: [skill]
    values: {armor: 3}
    upgrade: {values: {armor: 4}}
    do:
      - armor: armor * x
      - {delay: 1, at: turn_start, do: [energy: x]}
  runner_beans:
    description: Pick one, find three.
    cost: 1
    rarity: uncommon
    tags: [attack, crop, retain]
    target: enemy
    values: {damage: 2, ripeness: 3, growth: 1}
    upgrade: {values: {growth: 2}}
    text: "Deal {damage} damage {ripeness} times. Crop: +{growth} each turn held."
    do: [{attack: damage, times: ripeness}]
    triggers: *ripen
  sloes:
    description: Wait for the frost. Mind the thorns.
    cost: 1
    rarity: uncommon
    tags: [skill, crop, retain]
    values: {ripeness: 3, growth: 1}
    upgrade: {values: {growth: 2}}
    text: "Gain {ripeness} Briar. Crop: +{growth} each turn held."
    do: [{apply: briar, stacks: ripeness}]
    triggers: *ripen
  root_cellar:
    description: A full store is a thick wall.
    cost: 1
    rarity: uncommon
    tags: [power]
    values: {armor: 2}
    upgrade: {values: {armor: 3}}
    triggers:
      - when: turn_end
        do: [armor: armor * count(hand.where(it.tag.crop))]
  laden_wain:
    description: It does not stop for gates.
    cost: 2
    rarity: uncommon
    tags: [attack]
    target: enemy
    values: {each: 4}
    upgrade: {values: {each: 5}}
    do: [attack: each * count(hand)]
  take_a_cutting:
    description: The same plant, twice.
    cost: 1
    rarity: uncommon
    tags: [skill]
    upgrade: {cost: 0}
    text: "Copy a crop in your hand, as ripe as it is."
    do: [{copy: 1, from: hand.where(it.tag.crop)}]

  old_orchard:
    description: Planted for somebody's grandchildren.
    cost: 1
    rarity: rare
    tags: [attack, crop, retain]
    target: enemy
    values: {ripeness: 8, growth: 5}
    upgrade: {values: {growth: 7}}
    text: "Deal {ripeness} damage. Crop: +{growth} each turn held, kept when played."
    do: [attack: ripeness]
    triggers:
      - when: turn_end
        do: [{modify: this, add: {ripeness: growth}}]
  harvest_home:
    description: All in, before the rain.
    cost: 1
    rarity: rare
    tags: [skill, retain]
    upgrade: {cost: 0}
    do: [play: hand.where(it.tag.crop)]
  self_sown:
    description: Nobody planted that.
    cost: 1
    rarity: rare
    tags: [power]
    upgrade: {tags: [power, innate]}
    triggers:
      - when: turn_start
        do: [{add_card: barley, pile: hand}]
