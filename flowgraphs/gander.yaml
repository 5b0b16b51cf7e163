flowgraphs:
  gander:
    description: Bullies whoever hangs back. Two attacks in a turn, and it thinks again.
    start: hiss
    interrupts:
      - if: count(player.this_turn.played.where(it.tag.attack)) >= 2
        goto: back_off
    nodes:
      hiss:
        do: [attack: 12, apply: brawn]
        next: wing_buffet
      wing_buffet:
        do: [{attack: 6, times: 2}]
        next: hiss
      back_off:
        do: [attack: 6, apply: brawn]
        next: resume
