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
  bought_off:
    kind: debuff
    description: His heart is not in it.
    decay: turn_end
    max_stacks: 1
    hooks:
      attack_dealt: {multiply: 0.5}
  hare_shape:
    kind: buff
    description: You never hit more than the scut.
    slot: shape
    max_stacks: 1
    hooks:
      hp_lost: {at_most: 5}
  own_shape:
    kind: debuff
    description: An old woman, out of breath.
    slot: shape
    max_stacks: 1
    hooks:
      hp_lost: {multiply: 1.5}
  headway:
    kind: neutral
    description: How much of the field it has behind it.
  watched:
    kind: neutral
    description: It has counted what you are carrying.
    decay: turn_end
    decay_all: true
  spare_lives:
    name: Lives
    kind: buff
    description: She has been careless with four already.
    triggers:
      - before: died
        spend: 1
        do: [heal: self.max_hp, remove: debuffs, apply: brawn]
  floodwater:
    name: Depth
    kind: neutral
    description: Ankles, knees, and so on.
  feast_of_fools:
    name: Feast of Fools
    kind: debuff
    description: The last shall be first.
    decay: turn_end
    max_stacks: 1
    hooks:
      card_cost:
        - {add: 1, if: card.cost == 0}
        - {at_most: 0, if: card.cost >= 2}
  forfeits:
    kind: debuff
    description: Three wishes, and then sit down.
    decay: turn_end
    max_stacks: 1
    hooks:
      can_play: {deny: this_turn.cards_played >= 3}
      draw_count: {add: 3}
  inside_out:
    kind: debuff
    description: Wear your coat the other way.
    decay: turn_end
    max_stacks: 1
    hooks:
      armor_gained: {multiply: 0.5}
      attack_dealt: {multiply: 1.5}
