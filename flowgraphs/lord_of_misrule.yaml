flowgraphs:
  lord_of_misrule:
    description: Proclaims a new law each turn. Each is a gift to a deck that can bend.
    start: proclaim
    interrupts:
      - {if: self.hp <= self.max_hp / 3, goto: twelfth_night, once: true}
    nodes:
      proclaim:
        cycle: [crown_the_fool, call_forfeits, turn_coats, bladder]
      crown_the_fool:
        do: [attack: 22, apply: feast_of_fools]
      call_forfeits:
        do: [{attack: 9, times: 3}, apply: forfeits]
      turn_coats:
        do: [attack: 29, apply: inside_out]
      bladder:
        do: [attack: 18, {apply: brawn, stacks: 3}]
      twelfth_night:
        do: [remove: debuffs, armor: 30, {apply: brawn, stacks: 2}]
        next: resume
