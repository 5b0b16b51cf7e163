flowgraphs:
  holly_man:
    description: Must fall before his allies can be aimed at, and pricks those who hurry it.
    start: stand_guard
    nodes:
      stand_guard:
        cycle: [bristle, scratch, shelter]
      bristle:
        do: [attack: 8, {apply: briar, stacks: 3}]
      scratch:
        do: [{attack: 7, times: 2}]
      shelter:
        do: [{armor: 9, to: team}]
