flowgraphs:
  rat_king:
    description: Bites once for each tail. Cutting it down frees rats, who bite for themselves.
    start: squabble
    nodes:
      squabble:
        cycle: [all_bite, all_bite, pull_together]
      all_bite:
        do: [{attack: 5, times: self.status.tails}]
      pull_together:
        do: [armor: 10, {apply: brawn, to: team}]
