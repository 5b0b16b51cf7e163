flowgraphs:
  tusker:
    description: Winds up a charge. Take 17 HP from it on that turn and it stumbles instead.
    start: root
    interrupts:
      - if: >-
          last_move == 'paw_the_ground' and phase == 'PlayerPhase'
          and self.this_turn.hp_lost >= 17
        goto: stumble
    nodes:
      root:
        do: [attack: 8]
        next: paw_the_ground
      paw_the_ground:
        do: [apply: brawn]
        next: charge
      charge:
        do: [attack: 16]
        next: root
      stumble:
        do: []
        next: root
