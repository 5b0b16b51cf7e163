statuses:
  # Anyone's
  brawn:
    kind: buff
    description: The strength of long labour.
    hooks:
      attack_dealt: {add: stacks}
  weary:
    kind: debuff
    description: It has been a long day since dawn.
    decay: round_end
    hooks:
      attack_dealt: {multiply: 0.75}
  threshed:
    kind: debuff
    description: The husk is off.
    decay: round_end
    decay_all: true
    hooks:
      attack_taken: {add: stacks}
  snared:
    kind: debuff
    description: Caught by the ankle.
    decay: turn_end
    hooks:
      can_act: {deny: true}

  # The Reaper's
  edge:
    kind: buff
    description: A scythe is never sharp for long.
    decay: turn_end
    hooks:
      attack_dealt: {add: stacks}
  briar:
    kind: buff
    description: The hedge takes a little of all who push through.
    decay: turn_start
    triggers:
      - when: attacked
        do: [{damage: stacks, to: event.source}]
