# The Poacher's own mechanics and starting cards, and the Wire build: read what the enemy means to
# do, and have a snare waiting for it.
resources:
  pelts:
    singular: Pelt
    max: 9
    help: What the Poacher has caught in this battle, up to 9. Some cards cost Pelts.

zones:
  wires:
    slots: 3
    when_full: [discard: wires.first]
    help: Where Snares wait until they spring. A new one in full Wires discards the oldest.

keywords:
  snare:
    help: Playing it sets it in your Wires, where it waits from turn to turn until it springs.
    tags: [snare]
    triggers: [{when: card_played, of: this, do: [{move_card: this, pile: wires}]}]
  catch:
    help: Gain {n} in Pelts. The Snare that sprang goes to your discard pile.
    do: [{move_card: this, pile: discard}, pelts: n]

cards:
  cosh:
    description: Lead, in a stocking.
    picture: cosh
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {damage: 6}
    upgrade: {values: {damage: 9}}
    do: [attack: damage]
  brass_wire:
    description: A fist high, and a fist wide.
    picture: brass_wire
    cost: 1
    rarity: starter
    tags: [skill]
    keywords: [snare]
    values: {damage: 10}
    upgrade: {values: {damage: 14}}
    triggers:
      - {when: attacked, in: wires, do: [{damage: damage, to: event.source}, catch: 1]}
  rabbit_pie:
    description: Pigeon, if anybody asks.
    picture: rabbit_pie
    cost: {pelts: 1}
    rarity: starter
    tags: [skill]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor, draw: 1]
  duck_down:
    description: Drop whatever you are holding, and be a bush.
    picture: duck_down
    cost: 1
    rarity: starter
    tags: [skill]
    values: {armor: 7}
    upgrade: {values: {armor: 10}}
    do: [armor: armor, discard: 1]

  deadfall:
    description: A flagstone, three sticks, and faith.
    picture: deadfall
    cost: 2
    tags: [skill, wire]
    keywords: [snare]
    values: {damage: 21}
    upgrade: {values: {damage: 28}}
    triggers:
      - {when: attacked, in: wires, do: [{damage: damage, to: event.source}, catch: 1]}
  tripwire:
    description: Shin high, across the only path.
    picture: tripwire
    cost: 1
    tags: [skill, wire]
    keywords: [snare]
    values: {armor: 8}
    upgrade: {values: {armor: 13}}
    triggers:
      - {before: attacked, in: wires, do: [armor: armor, catch: 1]}
  long_net:
    description: Fifty yards of silk, and then somebody coughs.
    picture: long_net
    cost: 1
    tags: [skill, wire]
    keywords: [snare]
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    triggers:
      - {when: turn_start, in: wires, do: [{damage: damage, to: foes}, catch: 1]}
  birdlime:
    description: For those who stop to preen.
    picture: birdlime
    cost: 1
    tags: [skill, wire]
    keywords: [snare]
    values: {damage: 14}
    upgrade: {values: {damage: 19}}
    triggers:
      - {when: buffed, of: foes, in: wires, do: [{damage: damage, to: event.target}, catch: 1]}
  walk_the_line:
    name: Walk the Line
    description: Before light, with a stick.
    picture: walk_the_line
    cost: 1
    tags: [attack, wire]
    target: enemy
    values: {each: 4}
    upgrade: {values: {each: 6}}
    do: [attack: 6 + each * count(wires)]

  lie_up:
    description: In the bracken, where the whole run can be seen.
    picture: lie_up
    cost: 1
    rarity: uncommon
    tags: [skill, wire]
    values: {armor: 6}
    upgrade: {values: {armor: 9}}
    do: [armor: armor + 3 * count(wires)]
  night_line:
    description: It fishes while you sleep.
    picture: night_line
    cost: 1
    rarity: uncommon
    tags: [skill, wire]
    keywords: [snare]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    triggers:
      - {when: turn_start, in: wires, do: [energy: 2, draw: cards, catch: 1]}
  peg_out_again:
    description: They always come back by the same gap.
    picture: peg_out_again
    cost: 0
    rarity: uncommon
    tags: [skill, wire]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [{move_card: cards, from: discard_pile.where(it.tag.snare), pile: wires}]
  set_by_feel:
    description: No moon, and no need of one.
    picture: set_by_feel
    cost: 1
    rarity: uncommon
    tags: [skill, wire]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor, {move_card: 1, from: draw_pile.where(it.tag.snare), pile: wires}]
  pitfall:
    description: The heavier they come, the better it works.
    picture: pitfall
    cost: 2
    rarity: uncommon
    tags: [skill, wire]
    keywords: [snare]
    upgrade: {cost: 1}
    triggers:
      - {before: attacked, in: wires, if: event.amount >= 14, do: [cancel: true, catch: 2]}
  hazel_pegs:
    description: Cut green, and rubbed with earth.
    picture: hazel_pegs
    cost: 1
    rarity: uncommon
    tags: [power, wire]
    values: {armor: 3}
    upgrade: {values: {armor: 4}}
    hooks:
      wires_slots: {add: 1}
    triggers:
      - {when: catch, do: [armor: armor]}

  spring_gun:
    description: Borrowed from the keeper, and turned round.
    picture: spring_gun
    cost: 2
    rarity: rare
    tags: [power, wire]
    values: {damage: 6}
    upgrade: {values: {damage: 8}}
    triggers:
      - {when: catch, do: [{damage: damage, to: foes}]}
  old_runs:
    description: Her grandfather pegged the same holes.
    picture: old_runs
    cost: 1
    rarity: rare
    tags: [power, wire]
    upgrade: {cost: 0}
    triggers:
      - when: turn_end
        do: [{move_card: discard_pile.where(it.tag.snare).last, pile: wires}]
