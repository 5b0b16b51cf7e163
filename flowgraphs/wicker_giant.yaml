flowgraphs:
  wicker_giant:
    description: Burns itself faster each turn, and hits harder. Race it, or outlast it.
    start: burn
    nodes:
      burn:
        cycle: [stamp, shed_embers]
      stamp:
        do: [attack: 21 + 2 * turn, lose_hp: 5 * turn]
      shed_embers:
        do: [attack: 12 + 2 * turn, {apply: smoulder, stacks: 3}, lose_hp: 5 * turn]
