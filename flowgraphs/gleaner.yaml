flowgraphs:
  gleaner:
    description: Picks your pocket whenever she gets past your armor, and leaves on turn 5.
    start: eye_the_road
    nodes:
      eye_the_road:
        branch:
          - {if: turn >= 5, goto: slip_away}
          - {if: turn == 4, goto: tie_the_sack}
          - goto: pick_over
      pick_over:
        do:
          - {attack: 12, as: hit}
          - {gold: -8, if: hit.hp_lost > 0}
      tie_the_sack:
        do: [armor: 8]
      slip_away:
        do: [flee: self]
