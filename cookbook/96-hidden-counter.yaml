# A threshold that rises, with no counter on show
# A `hidden` status is a variable of its holder.
statuses:
  wear: {kind: neutral, hidden: true}
  shells: {kind: neutral, hidden: true}
units:
  hermit:
    hp: 200
    text: After losing 10 HP it gains 5 armor. Each time takes 10 HP more than the last.
    triggers:
      - when: damaged
        do:
          - {apply: wear, stacks: event.amount, to: self}
          - if: self.status.wear >= 10 + 10 * self.status.shells
            then: [{remove: wear, to: self}, {apply: shells, to: self}, armor: 5]
scenarios:
  the second shell takes 20:
    encounter:
      player: {hp: 50, deck: {jab: 5}}
      enemies: [hermit]
      rules: {energy_per_turn: 5}
    script:
      - play jab enemy1
      - play jab enemy1
      - expect: {enemy1.armor: 5}
      - play jab enemy1
      - play jab enemy1
      - play jab enemy1
      - expect: {enemy1.armor: 0, enemy1.status.wear: 13}
