flowgraphs:
  miller:
    description: Takes the costliest card in your discard pile. Mind what you leave there.
    start: working_day
    interrupts:
      - {if: self.hp <= self.max_hp / 2, goto: raise_the_dust, once: true}
    nodes:
      working_day:
        cycle: [take_toll, grind, open_the_sluice, sack_hoist]
      take_toll:
        in_text: true
        do: [attack: 15, exhaust: discard_pile.highest(it.cost)]
      grind:
        do: [{attack: 5, times: 3}]
      open_the_sluice:
        do: [armor: 10, {apply: brawn, stacks: 3}]
      sack_hoist:
        do: [attack: 28]
      raise_the_dust:
        do:
          - {apply: powdered, stacks: 4}
          - summon: {unit: flour_ghost, hp: 12, required: false}
        next: resume
