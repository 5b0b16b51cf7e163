flowgraphs:
  barn_owl:
    description: Stoops harder for each card that you did not play. Empty your hand.
    start: quarter
    nodes:
      quarter:
        cycle: [stoop, stoop, screech]
      stoop:
        in_text: true
        do: [attack: 14 + 3 * self.status.watched]
      screech:
        do: [attack: 9, {apply: brawn, stacks: 2}]
