flowgraphs:
  old_year:
    description: Goes through the seasons in order. Autumn is the one to be ready for.
    start: the_seasons
    nodes:
      the_seasons:
        cycle: [spring, summer, autumn, winter]
      spring:
        do: [heal: 8, {apply: brawn, stacks: 3}]
      summer:
        do: [{attack: 7, times: 3}, {apply: smoulder, stacks: 3}]
      autumn:
        do: [attack: 42]
      winter:
        do: [attack: 20, armor: 16, {add_card: rime, pile: hand}]
