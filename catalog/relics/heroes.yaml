# Each hero's starting relic, and one for each build that only that hero finds.
relics:
  cider_costrel:
    description: Part of the wages, and the only part yet seen.
    rarity: starter
    triggers:
      - when: turn_start
        if: turn == 3
        do: [energy: 1, heal: 2]
  horn_lantern:
    description: Stand still, and they come to you.
    rarity: starter
    triggers:
      - when: battle_start
        do: [apply: flutter]
      - when: turn_end
        if: energy > 0 and self.status.flutter < 3
        do: [apply: flutter]
  game_bag:
    description: It is never quite empty.
    rarity: starter
    triggers:
      - {when: battle_start, do: [pelts: 1]}
      - {when: turn_end, do: [armor: pelts // 2]}

  ragstone:
    description: Carried in the small of the back, where it stays warm.
    rarity: uncommon
    tags: [blade]
    heroes: reaper
    hooks:
      stacks_decayed: {at_most: 0, if: status.id == 'edge'}
  seed_lip:
    description: There is always a little left in the corner.
    rarity: uncommon
    tags: [garden]
    heroes: reaper
    triggers:
      - {when: battle_start, do: [{add_card: barley, count: 2, pile: hand}]}
  hedging_mitts:
    description: They have been through so many that they have thorns of their own.
    rarity: uncommon
    tags: [hedge]
    heroes: reaper
    triggers:
      - {when: armor_gained, limit: 2, per: turn, do: [apply: briar]}

  tinderbox:
    description: Dry, whatever else is not.
    rarity: uncommon
    tags: [fire]
    heroes: lamplighter
    triggers:
      - {when: turn_start, do: [{apply: smoulder, stacks: 2, to: foes}]}
  night_stock:
    description: A dull little flower, until dusk.
    rarity: uncommon
    tags: [moth]
    heroes: lamplighter
    triggers:
      - {when: turn_start, if: self.status.flutter < 2, do: [apply: flutter]}
  snuffer:
    description: It saves the ends.
    rarity: uncommon
    tags: [tinder]
    heroes: lamplighter
    triggers:
      - {when: card_exhausted, limit: 2, per: turn, do: [draw: 1]}

  coil_of_wire:
    name: Coil of Wire
    description: For hanging pictures.
    rarity: uncommon
    tags: [wire]
    heroes: poacher
    triggers:
      - {when: battle_start, do: [{add_card: brass_wire, pile: wires}]}
  stretching_board:
    description: A small rabbit makes a large skin.
    rarity: uncommon
    tags: [fur]
    heroes: poacher
    triggers:
      - {when: pelts_spent, limit: 1, per: turn, do: [pelts: 1]}
  loose_button:
    description: You keep meaning to see to it.
    rarity: uncommon
    tags: [coat]
    heroes: poacher
    triggers:
      - {when: card_discarded, do: [armor: 3]}
