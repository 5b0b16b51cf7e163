# Cards that nobody asks for. A `nuisance` comes from an enemy and lasts one battle.
cards:
  chaff:
    description: It gets into everything.
    rarity: special
    tags: [nuisance, unplayable, ethereal]
  soot:
    description: It will not brush off. It might burn.
    rarity: special
    tags: [nuisance, unplayable]
  ergot:
    description: The black grains make you dance.
    cost: 0
    rarity: special
    tags: [nuisance, exhaust]
    do: [lose_hp: 2, draw: 1]
  rime:
    description: It stays until you stop to chip it off.
    cost: 1
    rarity: special
    tags: [nuisance, retain, exhaust]
    triggers:
      - when: turn_end
        do: [{damage: 2, to: self}]

  # A `curse` stays in the deck until it is removed.
  arrears:
    description: The steward has a long memory.
    rarity: special
    tags: [curse, unplayable]
    triggers:
      - when: turn_end
        do: [gold: -3]
  ague:
    description: Caught in the water meadows.
    rarity: special
    tags: [curse, unplayable]
    triggers:
      - when: card_drawn
        of: this
        do: [{apply: weary, to: self}]
  stone_in_the_boot:
    description: You could stop and take it out.
    cost: 1
    rarity: special
    tags: [curse, innate, exhaust]
  ill_wish:
    description: Somebody has your name on a slip of paper.
    rarity: special
    tags: [curse, unplayable]
    triggers:
      - when: turn_end
        do: [{apply: threshed, stacks: 2, to: self}]
