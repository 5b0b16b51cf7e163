flowgraphs:
  the_flood:
    description: Deepens every turn. Breaking a sluice gate lets some out, at the cost of a blow.
    start: back_up
    nodes:
      back_up:
        do: [attack: 17, {apply: floodwater, stacks: 2}, summon: sluice_gate]
        next: surge
      surge:
        in_text: true
        do: [attack: 16 + 2 * self.status.floodwater, apply: floodwater]
        next: silt_up
      silt_up:
        do: [attack: 22, add_card: silt, apply: floodwater]
        next: find_a_level
      find_a_level:
        branch:
          - {if: count(allies) == 0, goto: back_up}
          - goto: surge
