# The Garden build: hold cards while they ripen, and choose the turn to bring them in.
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
    picture: turnip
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
    picture: barley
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
    picture: marrow
    cost: 1
    tags: [skill, garden]
    values: {ripeness: 8}
    keywords: {crop: 4}
    upgrade: {values: {ripeness: 10}, keywords: {crop: 5}}
    do: [armor: ripeness]
  pumpkin:
    description: Everyone gets a piece.
    picture: pumpkin
    cost: 2
    tags: [attack, garden]
    values: {ripeness: 13}
    keywords: {crop: 5}
    upgrade: {values: {ripeness: 16}, keywords: {crop: 7}}
    do: [{attack: ripeness, to: foes}]
  muck:
    description: Do not ask what it used to be.
    picture: muck
    cost: 0
    tags: [skill, garden]
    values: {growth: 3}
    upgrade: {values: {growth: 5}}
    do:
      - {modify: hand.where(it.tag.crop), add: {ripeness: growth}, lasts: played}
      - draw: 1
  broadcast:
    description: Scatter it wide, and let the rooks have their share.
    picture: broadcast
    cost: 1
    tags: [skill, garden, blade]
    values: {seeds: 2}
    upgrade: {values: {seeds: 3}}
    do: [{add_card: barley, count: seeds, pile: hand}]
  mattock:
    description: There is always something under there.
    picture: mattock
    cost: 1
    tags: [attack, garden]
    target: enemy
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [attack: damage, {move_card: 1, from: draw_pile.where(it.tag.crop)}]

  lie_fallow:
    description: Doing nothing, properly.
    picture: lie_fallow
    cost: x
    rarity: uncommon
    tags: [skill, garden]
    values: {armor: 3}
    upgrade: {values: {armor: 4}}
    do:
      - armor: armor * x
      - {delay: 1, at: turn_start, do: [energy: x]}
  runner_beans:
    description: Pick one, find three.
    picture: runner_beans
    cost: 1
    rarity: uncommon
    tags: [attack, garden, blade]
    target: enemy
    values: {damage: 3, ripeness: 3}
    keywords: {crop: 1}
    upgrade: {keywords: {crop: 2}}
    do: [{attack: damage, times: ripeness}]
  sloes:
    description: Wait for the frost. Mind the thorns.
    picture: sloes
    cost: 1
    rarity: uncommon
    tags: [skill, garden, hedge]
    values: {ripeness: 3}
    keywords: {crop: 1}
    upgrade: {keywords: {crop: 2}}
    do: [armor: 4, {apply: briar, stacks: ripeness}]
  root_cellar:
    description: A full store is a thick wall.
    picture: root_cellar
    cost: 1
    rarity: uncommon
    tags: [power, garden, hedge]
    values: {armor: 2}
    upgrade: {values: {armor: 3}}
    triggers:
      - when: turn_end
        do: [armor: armor * count(hand.where(it.tag.crop))]
  laden_wain:
    description: It does not stop for gates.
    picture: laden_wain
    cost: 2
    rarity: uncommon
    tags: [attack, garden]
    target: enemy
    values: {each: 4}
    upgrade: {values: {each: 5}}
    do: [attack: each * count(hand)]
  take_a_cutting:
    name: Take a Cutting
    description: The same plant, twice.
    picture: take_a_cutting
    cost: 0
    rarity: uncommon
    tags: [skill, garden]
    upgrade: {tags: [skill, garden, retain]}
    do: [{copy: 1, from: hand.where(it.tag.crop)}]

  old_orchard:
    description: Planted for somebody's grandchildren.
    picture: old_orchard
    cost: 1
    rarity: rare
    tags: [attack, garden]
    target: enemy
    values: {ripeness: 12}
    keywords: {perennial: 5}
    upgrade: {keywords: {perennial: 7}}
    do: [attack: ripeness]
  harvest_home:
    description: All in, before the rain.
    picture: harvest_home
    cost: 1
    rarity: rare
    tags: [skill, retain, garden]
    upgrade: {cost: 0}
    do: [play: hand.where(it.tag.crop)]
  self_sown:
    description: Nobody planted that.
    picture: self_sown
    cost: 1
    rarity: rare
    tags: [power, garden]
    upgrade: {tags: [power, innate, garden]}
    triggers:
      - when: turn_start
        do: [{add_card: barley, pile: hand}]
  ready_to_drop:
    name: Ready to Drop
    description: Do not pull. Only hold out your hand.
    picture: ready_to_drop
    cost: 1
    rarity: rare
    tags: [power, garden]
    values: {ripe: 12}
    upgrade: {values: {ripe: 8}}
    hooks:
      card_cost: {at_most: 0, if: card.value.ripeness >= ripe}
  espalier:
    description: Train the fruit along the wall, and have both.
    picture: espalier
    cost: 1
    rarity: uncommon
    tags: [power, garden, hedge]
    values: {armor: 3}
    upgrade: {values: {armor: 5}}
    triggers:
      - when: card_played
        if: event.card.tag.crop
        do: [armor: armor, apply: briar]
