flowgraphs:
  mouldwarp:
    description: Comes up under your armor. It is a race, and blocking does not help.
    start: tunnel
    nodes:
      tunnel:
        do: [armor: 5, attack: 4]
        next: undermine
      undermine:
        in_text: true
        do: [{lose_hp: 2 + turn, to: target}]
        next: scrabble
      scrabble:
        do: [attack: 8]
        next: undermine
