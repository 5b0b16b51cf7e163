flowgraphs:
  corn_dolly:
    description: Grows thorns every third turn. Hit her hard while they are thin, not often.
    start: plait
    nodes:
      plait:
        cycle: [bind, bristle, lash]
      bind:
        do: [attack: 11, {apply: weary, stacks: 1}]
      bristle:
        do: [armor: 8, {apply: briar, stacks: 2}, {apply: brawn, stacks: 2}]
      lash:
        do: [{attack: 6, times: 2}]
