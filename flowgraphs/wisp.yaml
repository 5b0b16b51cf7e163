flowgraphs:
  wisp:
    description: Can be aimed at only on the turn when it flares. Fire and sweeps still find it.
    start: flare
    nodes:
      flare:
        do: [attack: 18, apply: guttered]
        next: lead_astray
      lead_astray:
        do: [{apply: threshed, stacks: 2}, {apply: brawn, stacks: 2}]
        next: flare
