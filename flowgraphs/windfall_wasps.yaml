flowgraphs:
  windfall_wasps:
    description: Stings once for each few HP that it has left, so every wound softens the next turn.
    start: mood
    nodes:
      mood:
        cycle: [sting, sting, gather]
      sting:
        in_text: true
        do: [{attack: 2, times: 1 + self.hp // 8}]
      gather:
        do: [heal: 9, attack: 3]
