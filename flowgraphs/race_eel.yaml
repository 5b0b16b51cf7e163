flowgraphs:
  race_eel:
    description: Grows slime with every hit. One heavy blow beats five light ones.
    start: writhe
    nodes:
      writhe:
        random:
          - {goto: bite, weight: 2, max_repeats: 2}
          - {goto: wind_round, max_repeats: 1}
      bite:
        do: [attack: 15, apply: brawn]
      wind_round:
        do: [attack: 10, {apply: threshed, stacks: 2}]
