flowgraphs:
  bailiff:
    description: Taxes your attacks while he is open, and your skills before he strikes.
    start: tax_the_hearth
    nodes:
      tax_the_hearth:
        do: [attack: 10, apply: hearth_tax]
        next: distrain
      distrain:
        do: [attack: 23]
        next: tax_the_tools
      tax_the_tools:
        do: [attack: 10, apply: tool_tax]
        next: do_the_sums
      do_the_sums:
        do: [{apply: brawn, stacks: 3}]
        next: tax_the_hearth
