flowgraphs:
  adder:
    description: Basks and grows if it is left alone, and strikes if it is not. Pick the turn.
    start: bask
    interrupts:
      - {if: this_turn.hp_lost >= 5, goto: strike}
    nodes:
      bask:
        do: [apply: brawn, heal: 3]
        next: uncoil
      uncoil:
        branch:
          - {if: repeats >= 2, goto: nip}
          - goto: bask
      nip:
        do: [attack: 5]
        next: bask
      strike:
        do: [attack: 11]
        next: resume
