flowgraphs:
  black_dog:
    description: Runs down whoever hurries. Energy left unspent takes the force out of it.
    start: pad_behind
    nodes:
      pad_behind:
        do: [attack: 26]
        next: run_down
      run_down:
        in_text: true
        do: [attack: 36 - 10 * energy]
        next: circle
      circle:
        random:
          - {goto: pad_behind, max_repeats: 1}
          - {goto: howl, max_repeats: 1}
      howl:
        do: [{apply: brawn, stacks: 4}, {apply: weary, stacks: 1}]
        next: run_down
