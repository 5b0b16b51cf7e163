# Steal gold and flee
statuses:
  loot:
    kind: neutral
    triggers: [{when: died, do: [gold: stacks]}]
units:
  magpie:
    hp: 6
    moves:
      snatch:
        - {gold: -15, as: theft}
        - {apply: loot, stacks: theft.amount}
      fly_off: [flee: self]
scenarios:
  killing it returns what it really took:
    encounter: {player: {hp: 50, gold: 10, deck: [jab]}, enemies: [magpie]}
    script: [end, expect: {gold: 0}, play jab enemy1, expect: {gold: 10}]
  it keeps the gold if it gets away:
    encounter: {player: {hp: 50, gold: 40}, enemies: [magpie]}
    script:
      - end
      - expect: {enemy1.intent.kinds: [flee], forecast.outcome: won}
      - end
      - expect: {gold: 25, phase: BattleWon}
