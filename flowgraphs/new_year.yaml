flowgraphs:
  new_year:
    description: Cries once, and then hits harder every turn. Finish it quickly.
    start: first_cry
    nodes:
      first_cry:
        do: [{apply: weary, stacks: 1}]
        next: grow
      grow:
        do: [{attack: 9, times: 2}, {apply: brawn, stacks: 3}]
        next: grow
