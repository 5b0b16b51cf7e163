flowgraphs:
  starveling:
    description: Feeds on whatever gets past your armor. Block all of it, or do not bother.
    start: snap
    nodes:
      snap:
        in_text: true
        do:
          - {attack: 23, as: bite}
          - {if: bite.hp_lost > 0, then: [heal: 8, apply: brawn]}
          - apply: brawn
        next: sniff
      sniff:
        branch:
          - {if: self.hp <= self.max_hp / 3, goto: last_rush}
          - goto: snap
      last_rush:
        do: [{attack: 7, times: 3}]
        next: snap
