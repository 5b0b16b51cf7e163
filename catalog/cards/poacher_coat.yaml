# The Coat build: carry heavy cards that you never mean to pay for, and let them fall out.
keywords:
  tumble:
    help: When one of your cards discards it, its steps happen as if you had played it.
    tags: [tumble]
    triggers: [{when: card_discarded, of: this, do: [replay: this]}]

cards:
  catapult:
    description: It shoots whatever is in the pocket.
    picture: catapult
    cost: 1
    tags: [attack, coat]
    target: enemy
    values: {damage: 12}
    upgrade: {values: {damage: 16}}
    do: [attack: damage, discard: 1]
  over_the_wall:
    name: Over the Wall
    description: Something always gets left on the glass.
    picture: over_the_wall
    cost: 1
    tags: [skill, coat]
    values: {armor: 9}
    upgrade: {values: {armor: 12}}
    do: [armor: armor, discard: 1]
  wrong_pocket:
    description: That is not the string.
    picture: wrong_pocket
    cost: 0
    tags: [skill, coat]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [draw: cards, discard: 1]
  lead_shot:
    description: There is a hole in the bag.
    picture: lead_shot
    cost: 2
    tags: [attack, coat]
    keywords: [tumble]
    values: {damage: 13}
    upgrade: {values: {damage: 17}}
    do: [{attack: damage, to: foes}]
  corn_sack:
    description: A cape, a bed, or a bag, as the night goes.
    picture: corn_sack
    cost: 2
    tags: [skill, coat]
    keywords: [tumble]
    values: {armor: 14}
    upgrade: {values: {armor: 18}}
    do: [armor: armor]

  cock_pheasant:
    description: Not as dead as it looked.
    picture: cock_pheasant
    cost: 1
    rarity: uncommon
    tags: [attack, coat]
    keywords: [tumble]
    values: {damage: 6}
    upgrade: {values: {damage: 10}}
    do: [{attack: damage, to: foes.lowest(it.hp)}, draw: 1]
  folding_gun:
    description: It goes off if you sit down.
    picture: folding_gun
    cost: 3
    rarity: uncommon
    tags: [attack, coat]
    keywords: [tumble]
    values: {damage: 22}
    upgrade: {values: {damage: 30}}
    do: [{attack: damage, to: foes.highest(it.hp)}]
  nothing_on_me:
    name: Nothing on Me
    description: Search away, constable.
    picture: nothing_on_me
    cost: 1
    rarity: uncommon
    tags: [skill, coat]
    values: {each: 4}
    upgrade: {values: {each: 6}}
    do: [{discard: {up_to: 3}, as: dropped}, armor: each * count(dropped.cards)]
  trail_of_tacks:
    name: Trail of Tacks
    description: Let them follow.
    picture: trail_of_tacks
    cost: 1
    rarity: uncommon
    tags: [power, coat]
    values: {damage: 4}
    upgrade: {values: {damage: 6}}
    triggers:
      - {when: card_discarded, do: [{damage: damage, to: foes}]}
  travel_light:
    description: You can come back for it.
    picture: travel_light
    cost: 0
    rarity: uncommon
    tags: [skill, coat]
    values: {gain: 1}
    upgrade: {values: {gain: 2}}
    do: [discard: 1, energy: gain, armor: 3]

  shake_out:
    description: By the shoulders, over the bed.
    picture: shake_out
    cost: 1
    rarity: rare
    tags: [skill, coat]
    upgrade: {cost: 0}
    do: [{discard: all, as: dropped}, draw: count(dropped.cards)]
  hare_pocket:
    description: It goes all the way round the back.
    picture: hare_pocket
    cost: 1
    rarity: rare
    tags: [power, coat]
    upgrade: {tags: [power, coat, innate]}
    do: [draw: 2, discard: 1]
    triggers:
      - {when: card_discarded, limit: 1, per: turn, do: [energy: 1, draw: 1]}

  # These join it to the other two builds.
  drop_a_loop:
    name: Drop a Loop
    description: Without breaking step.
    picture: drop_a_loop
    cost: 1
    rarity: uncommon
    tags: [skill, coat, wire]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [draw: cards, {move_card: 1, from: hand.where(it.tag.snare), pile: wires}]
  take_up:
    description: The keeper is coming. Pull everything.
    picture: take_up
    cost: 1
    rarity: uncommon
    tags: [attack, coat, wire]
    values: {each: 8}
    upgrade: {values: {each: 11}}
    do: [{attack: 7 + each * count(wires), to: foes}, discard: wires]
  receiver:
    description: He is always just behind you, picking things up.
    picture: receiver
    cost: 1
    rarity: uncommon
    tags: [power, coat, fur]
    upgrade: {cost: 0}
    triggers:
      - {when: card_discarded, do: [pelts: 1, armor: 2]}
