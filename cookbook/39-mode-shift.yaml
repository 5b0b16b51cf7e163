# Change mode after so much damage, and need more each time
statuses:
  patience:
    kind: neutral
    triggers:
      - {when: damaged, do: [{apply: patience, stacks: -event.amount}]}
  shifts: {kind: neutral, text: How many times it has closed up.}
units:
  iron_mill:
    hp: 200
    statuses: {patience: 30}
    graph:
      interrupts:
        - {if: self.status.patience == 0, goto: close_up}
      nodes:
        grind: [attack: 10]
        close_up:
          - armor: 20
          - apply: shifts
          - {apply: patience, stacks: 30 + 10 * self.status.shifts}
scenarios:
  thirty damage closes it, and then it needs forty:
    encounter: {player: {hp: 50, statuses: {strength: 9}, deck: {jab: 2}}, enemies: [iron_mill]}
    script:
      - play jab enemy1
      - expect: {enemy1.intent.move: grind}
      - play jab enemy1
      - expect: {enemy1.intent.move: close_up, forecast.hp_loss: 0}
      - end
      - expect: {enemy1.status.patience: 40, enemy1.intent.move: grind}
