# Stances
# Statuses in one `slot` replace each other.
statuses:
  calm:
    kind: neutral
    slot: stance
    max_stacks: 1
    triggers:
      - {when: status_lost, of: this, do: [energy: 2]}
  fury:
    kind: neutral
    slot: stance
    max_stacks: 1
    hooks: {attack_dealt: {multiply: 2}, attack_taken: {multiply: 2}}
cards:
  settle: {cost: 1, do: [apply: calm]}
  boil_over: {cost: 1, do: [apply: fury]}
scenarios:
  fury replaces calm, which pays two energy:
    encounter: {player: {hp: 50, deck: [settle, boil_over]}, enemies: [bruiser]}
    script:
      - play settle
      - play boil_over
      - expect: {energy: 3, player.status.calm: 0, forecast.hp_loss: 20}
