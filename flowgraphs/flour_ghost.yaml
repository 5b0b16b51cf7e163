flowgraphs:
  flour_ghost:
    description: Spend small hits on its powder, then land the big one before it settles again.
    start: drift
    nodes:
      drift:
        cycle: [smother, choke, settle]
      smother:
        do: [attack: 11]
      choke:
        do: [attack: 8, {apply: weary, stacks: 1}]
      settle:
        do: [{apply: powdered, stacks: 3}, {apply: brawn, stacks: 2}]
