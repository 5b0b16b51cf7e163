flowgraphs:
  crow:
    description: Every third turn it eggs on the whole flock, so thin the flock early.
    start: wheel
    nodes:
      wheel:
        cycle: [peck, mob, caw]
      peck:
        do: [attack: 5]
      mob:
        do: [{attack: 3, times: 2}]
      caw:
        do: [{apply: brawn, to: team}]
