flowgraphs:
  caroller:
    description: Each that falls leaves the others louder. Bring them all low, and then down together.
    start: take_a_part
    nodes:
      take_a_part:
        branch:
          - {if: count(allies) == 0, goto: solo}
          - goto: in_harmony
      in_harmony:
        random:
          - {goto: verse, weight: 2, max_repeats: 2}
          - {goto: breathe, max_repeats: 1}
      verse:
        do: [attack: 9]
      breathe:
        do: [{armor: 4, to: team}]
      solo:
        do: [{attack: 2, times: 2}]
