relics:
  cider_costrel:
    description: Part of the wages, and the only part yet seen.
    rarity: starter
    triggers:
      - when: turn_start
        every: 3
        do: [armor: 4, heal: 2]
