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

  # The Lamplighter's
  smoulder:
    kind: debuff
    description: Fierce at first, and soon out unless it is fed.
    triggers:
      - when: turn_start
        do: [lose_hp: stacks, {apply: smoulder, stacks: -stacks / 2, to: self}]
  tarred:
    kind: debuff
    description: It will not go out.
    decay: turn_end
    triggers:
      - when: turn_end
        do: [{apply: smoulder, stacks: self.status.smoulder, to: self}]
  flutter:
    kind: buff
    description: Moths. They love the lamp, and are jealous of it.
    triggers:
      - when: turn_end
        do: [{damage: 2, times: stacks, to: foes.lowest(it.hp)}]
      - when: damaged
        do: [{apply: flutter, stacks: -1}]

  # The enemies'
  steam:
    kind: neutral
    description: Watch the needle.
    text: Rises by 1 with each card that you play. At 10, the engine blows off.
  powdered:
    kind: buff
    description: There is nothing there to hit but flour.
    hooks:
      hp_lost: {at_most: 1}
    triggers:
      - when: damaged
        do: [{apply: powdered, stacks: -1}]
  tool_tax:
    kind: debuff
    description: A penny on every blade.
    decay: turn_end
    hooks:
      card_cost: {add: 1, if: card.tag.attack}
  hearth_tax:
    kind: debuff
    description: A penny on every roof.
    decay: turn_end
    hooks:
      card_cost: {add: 1, if: card.tag.skill}
  tails:
    kind: neutral
    description: All knotted together.
    text: It bites once for each tail. For every 25 HP that it loses, one rat tears free.
  guttered:
    kind: buff
    description: It was there a moment ago.
    decay: turn_start
    hooks:
      can_be_targeted: {deny: true}
  wick:
    kind: neutral
    description: Not much of it left.
    text: Burns down by 1 each turn. When it is gone, the lantern bursts.
  encore:
    kind: buff
    description: In comes the Doctor.
    triggers:
      - before: died
        if: count(allies) > 0
        do: [remove: encore, heal: 24]
  affront:
    kind: buff
    description: You have spoiled the rhyme.
    decay: turn_end
    decay_all: true
    hooks:
      attack_dealt: {add: stacks}
