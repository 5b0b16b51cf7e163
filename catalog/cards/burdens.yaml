# Cards that nobody asks for. A `nuisance` comes from an enemy and lasts one battle.
cards:
  chaff:
    description: It gets into everything.
    picture: chaff
    rarity: special
    tags: [nuisance, unplayable, ethereal]
  soot:
    description: It will not brush off. It might burn.
    picture: soot
    rarity: special
    tags: [nuisance, unplayable]
  ergot:
    description: The black grains make you dance.
    picture: ergot
    cost: 0
    rarity: special
    tags: [nuisance, exhaust]
    do: [lose_hp: 2, draw: 1]
  rime:
    description: It stays until you stop to chip it off.
    picture: rime
    cost: 1
    rarity: special
    tags: [nuisance, retain, exhaust]
    triggers:
      - when: turn_end
        do: [{damage: 2, to: self}]
  sweetener:
    description: He is not looking at his open hand.
    picture: sweetener
    cost: {gold: 12}
    rarity: special
    tags: [nuisance, ethereal, exhaust]
    do: [{apply: bought_off, to: foes}]
  silt:
    description: It is in the bread, and in the bed.
    picture: silt
    cost: 1
    rarity: special
    tags: [nuisance, exhaust]

  # A `curse` stays in the deck until it is removed.
  arrears:
    description: The steward has a long memory.
    picture: arrears
    rarity: special
    tags: [curse, unplayable]
    triggers:
      - when: turn_end
        do: [gold: -3]
  ague:
    description: Caught in the water meadows.
    picture: ague
    rarity: special
    tags: [curse, unplayable]
    triggers:
      - when: card_drawn
        of: this
        do: [{apply: weary, to: self}]
  stone_in_the_boot:
    name: Stone in the Boot
    description: You could stop and take it out.
    picture: stone_in_the_boot
    cost: 1
    rarity: special
    tags: [curse, innate, exhaust]
  ill_wish:
    description: Somebody has your name on a slip of paper.
    picture: ill_wish
    rarity: special
    tags: [curse, unplayable]
    triggers:
      - when: turn_end
        do: [{apply: threshed, stacks: 2, to: self}]
