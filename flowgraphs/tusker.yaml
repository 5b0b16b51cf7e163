flowgraphs:
  tusker:
    description: Winds up a charge. Take 14 HP from it on that turn and it stumbles instead.
    start: root
    interrupts:
      - {if: last_move == 'paw_the_ground' and self.this_turn.hp_lost >= 14 and phase == 'PlayerPhase', goto: stumble}
    nodes:
      root:
        do: [attack: 8]
        next: paw_the_ground
      paw_the_ground:
        do: [apply: brawn]
        next: charge
      charge:
        do: [attack: 18]
        next: root
      stumble:
        do: []
        next: root
