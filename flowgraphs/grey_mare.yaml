flowgraphs:
  grey_mare:
    description: Wants attacks and other cards by turns. Each broken rhyme adds to every bite.
    start: wassail
    nodes:
      wassail:
        cycle: [knock, snap, barge_in, drink_the_cellar]
      knock:
        do: [{attack: 9, times: 2}]
      snap:
        do: [{attack: 10, times: 2}, apply: weary]
      barge_in:
        do: [attack: 30]
      drink_the_cellar:
        do: [heal: 10, {apply: brawn, stacks: 2}]
