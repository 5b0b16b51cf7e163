flowgraphs:
  granary_rat:
    description: Bites harder for each other rat, and the last one left squeals for help.
    start: sniff
    interrupts:
      - if: count(allies) == 0 and self.max_hp >= 20
        goto: squeal
        once: true
    nodes:
      sniff:
        random:
          - {goto: swarm, weight: 2, max_repeats: 2}
          - {goto: gnaw, max_repeats: 1}
      swarm:
        in_text: true
        do: [attack: 6 + count(allies.where(it.tag.rat))]
      gnaw:
        do: [attack: 5, apply: brawn]
      squeal:
        do: [{summon: granary_rat, hp: 7, count: 2}]
        next: resume
