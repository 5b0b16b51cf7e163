# The Crop build: hold cards while they ripen, and choose the turn to bring them in.
# Every crop calls its number `ripeness`, so that one card can feed them all.
keywords:
  crop:
    help: It stays in your hand, and its ripeness (the number that grows) rises by {n} each turn
      until you play it.
    tags: [crop, retain]
    triggers:
      - when: turn_end
        do: [{modify: this, add: {ripeness: n}, lasts: played}]
  perennial:
    help: A crop that stays in your hand and ripens by {n} each turn. Playing it does not set
      it back.
    tags: [crop, retain]
    triggers:
      - when: turn_end
        do: [{modify: this, add: {ripeness: n}}]

cards:
  turnip:
    description: Best thrown when fully grown.
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {ripeness: 5}
    keywords: {crop: 3}
    upgrade: {values: {ripeness: 6}, keywords: {crop: 5}}
    do: [attack: ripeness]
  barley:
    description: It comes up anywhere.
    cost: 0
    rarity: special
    tags: [attack, exhaust]
    target: enemy
    values: {ripeness: 3}
    keywords: {crop: 2}
    upgrade: {keywords: {crop: 3}}
    do: [attack: ripeness]

  marrow:
    description: By September you can hide behind it.
    cost: 1
    tags: [skill]
    values: {ripeness: 6}
    keywords: {crop: 4}
    upgrade: {values: {ripeness: 8}, keywords: {crop: 5}}
    do: [armor: ripeness]
  pumpkin:
    description: Everyone gets a piece.
    cost: 2
    tags: [attack]
    values: {ripeness: 10}
    keywords: {crop: 5}
    upgrade: {values: {ripeness: 12}, keywords: {crop: 7}}
    do: [{attack: ripeness, to: foes}]
  muck:
    description: Do not ask what it used to be.
    cost: 0
    tags: [skill]
    values: {growth: 3}
    upgrade: {values: {growth: 5}}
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
    tags: [attack]
    target: enemy
    values: {damage: 2, ripeness: 3}
    keywords: {crop: 1}
    upgrade: {keywords: {crop: 2}}
    do: [{attack: damage, times: ripeness}]
  sloes:
    description: Wait for the frost. Mind the thorns.
    cost: 1
    rarity: uncommon
    tags: [skill]
    values: {ripeness: 3}
    keywords: {crop: 1}
    upgrade: {keywords: {crop: 2}}
    do: [{apply: briar, stacks: ripeness}]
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
    do: [{copy: 1, from: hand.where(it.tag.crop)}]

  old_orchard:
    description: Planted for somebody's grandchildren.
    cost: 1
    rarity: rare
    tags: [attack]
    target: enemy
    values: {ripeness: 8}
    keywords: {perennial: 5}
    upgrade: {keywords: {perennial: 7}}
    do: [attack: ripeness]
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
