flowgraphs:
  scarecrow:
    description: Rakes, restuffs itself when you hide, and bursts its seams once at half HP.
    start: rake
    interrupts:
      - {if: self.hp <= self.max_hp / 2, goto: burst_seams, once: true}
    nodes:
      rake:
        do: [attack: 7]
        next: watch
      watch:
        branch:
          - {if: player.armor >= 3, goto: restuff}
          - goto: sway
      sway:
        random:
          - {goto: rake, weight: 3, max_repeats: 2}
          - {goto: restuff, weight: 1}
      restuff:
        do: [armor: 6, apply: brawn]
        next: rake
      burst_seams:
        do: [{attack: 3, times: 3}]
        next: resume
