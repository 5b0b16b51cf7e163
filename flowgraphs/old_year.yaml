flowgraphs:
  old_year:
    description: Goes through the seasons in order. Autumn is the one to be ready for.
    start: the_seasons
    nodes:
      the_seasons:
        cycle: [spring, summer, autumn, winter]
      spring:
        do: [heal: 8, {apply: brawn, stacks: 4}]
      summer:
        do: [{attack: 5, times: 3}, {apply: smoulder, stacks: 3}]
      autumn:
        do: [attack: 38]
      winter:
        do: [attack: 15, armor: 16, {add_card: rime, pile: hand}]
