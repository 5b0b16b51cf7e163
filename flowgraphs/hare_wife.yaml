flowgraphs:
  hare_wife:
    description: A hare takes only small wounds, and the woman takes great ones. Save the heavy blow.
    start: box
    nodes:
      box:
        do: [{attack: 5, times: 2}]
        next: through_the_hedge
      through_the_hedge:
        do: [attack: 12, {apply: own_shape, to: self}]
        next: overlook
      overlook:
        do: [attack: 14, {add_card: chaff, count: 2}]
        next: away_again
      away_again:
        do: [attack: 18, apply: hare_shape, {apply: brawn, stacks: 2}]
        next: box
