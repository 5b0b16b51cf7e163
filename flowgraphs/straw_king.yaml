flowgraphs:
  straw_king:
    description: Calls crows, and two turns later stuffs himself with any that you left alive.
    start: hold_court
    interrupts:
      - {if: self.hp <= 45, goto: go_up_in_flames, once: true}
    nodes:
      hold_court:
        do: [{summon: {unit: crow, hp: 10, required: false}, count: 2}]
        next: sceptre
      sceptre:
        do: [attack: 11]
        next: count_heads
      count_heads:
        branch:
          - {if: count(allies) > 0, goto: stuff_himself}
          - goto: sulk
      stuff_himself:
        in_text: true
        do:
          - heal: 10 * count(allies)
          - {apply: brawn, stacks: 3 * count(allies)}
          - destroy: allies
        next: royal_flail
      sulk:
        do: [armor: 8, apply: brawn]
        next: royal_flail
      royal_flail:
        do: [{attack: 7, times: 2}]
        next: hold_court
      go_up_in_flames:
        do: [attack: 16, {apply: smoulder, stacks: 8, to: self}, {apply: brawn, stacks: 2}]
        next: resume
