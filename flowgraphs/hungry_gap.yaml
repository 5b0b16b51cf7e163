flowgraphs:
  hungry_gap:
    description: Eats the last card that you play every other turn. End on something that you can spare.
    start: lean_weeks
    nodes:
      lean_weeks:
        cycle: [gnaw, pinch, scrape_the_bin]
      gnaw:
        do: [{attack: 8, times: 3}]
      pinch:
        do: [attack: 23, apply: weary, {apply: brawn, stacks: 2}]
      scrape_the_bin:
        do: [attack: 33]
