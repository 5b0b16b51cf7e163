flowgraphs:
  tusker:
    description: Winds up a charge. Take 20 HP from it on that turn and it stumbles instead.
    start: root
    interrupts:
      - if: >-
          last_move == 'paw_the_ground' and phase == 'PlayerPhase'
          and self.this_turn.hp_lost >= 20
        goto: stumble
        text: Take 20 HP from it on the turn that it means to Charge, and it stumbles instead.
    nodes:
      root:
        do: [attack: 13]
        next: paw_the_ground
      paw_the_ground:
        do: [apply: brawn]
        next: charge
      charge:
        do: [attack: 20]
        next: root
      stumble:
        do: []
        next: root
