flowgraphs:
  mill_cat:
    description: Five short lives, and each is fiercer. Damage beyond one life is thrown away.
    start: prowl
    nodes:
      prowl:
        branch:
          - {if: self.status.spare_lives == 0, goto: cornered}
          - goto: sport
      sport:
        cycle: [pat, rake, wash]
      pat:
        do: [attack: 19]
      rake:
        do: [{attack: 6, times: 3}]
      wash:
        do: [attack: 13, heal: 12]
      cornered:
        do: [{attack: 5, times: 3}]
