flowgraphs:
  punkie:
    description: Bursts when its Wick is gone. Kill it first, or save your armor for that turn.
    start: check_the_wick
    nodes:
      check_the_wick:
        branch:
          - {if: self.status.wick == 0, goto: burst}
          - goto: grin
      grin:
        do: [attack: 8, {apply: wick, stacks: -1}]
      burst:
        do: [attack: 24, destroy: self]
