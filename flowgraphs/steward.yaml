flowgraphs:
  steward:
    description: Offers a Sweetener every turn. Decide which blows are worth the gold.
    start: rounds
    nodes:
      rounds:
        cycle: [rap_the_table, turn_you_off, rap_the_table, raise_the_rent]
      rap_the_table:
        do: [attack: 20]
      turn_you_off:
        do: [attack: 28]
      raise_the_rent:
        do: [attack: 10, {apply: brawn, stacks: 3}]
