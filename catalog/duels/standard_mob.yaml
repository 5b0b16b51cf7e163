# Standard's cards for the Harvest Mob: many small minions, and ways to make them count.
cards:
  harvest_mouse:
    description: There is never only one.
    cost: 0
    minion: {attack: 1, hp: 1}
  stoat:
    description: It dances first.
    cost: 1
    minion: {attack: 2, hp: 1}
  march_hare:
    description: It has been spoiling for this since February.
    cost: 2
    minion: {attack: 2, hp: 2, ready: true}
  mother_of_mice:
    name: Mother of Mice
    description: Survived by a large family.
    cost: 2
    minion:
      attack: 1
      hp: 2
      triggers: [{when: died, do: [{summon: harvest_mouse, count: 2}]}]
  crow_starver:
    description: A penny a day, and all the stones he can throw.
    cost: 2
    target: any
    minion: {attack: 2, hp: 2}
    do: [damage: 1]
  hayward:
    description: He opens the gate, and looks the other way.
    cost: 3
    rarity: uncommon
    minion:
      attack: 2
      hp: 4
      hooks: {attack: {of: allies, if: subject.is_minion, add: 1}}
  morris_side:
    description: Six went out dancing. Count the shadows.
    cost: 4
    rarity: rare
    minion:
      attack: 3
      hp: 5
      triggers: [{when: attacks, do: [{grow: minions, attack: 1}]}]
  lord_of_the_harvest:
    name: Lord of the Harvest
    description: He sets the pace, and the whole field keeps it.
    cost: 6
    rarity: legendary
    minion:
      attack: 5
      hp: 6
      hooks:
        attack: {of: allies, if: subject.is_minion, add: 1}
        max_hp: {of: allies, if: subject.is_minion, add: 1}
      triggers: [{when: turn_end, do: [summon: harvest_mouse]}]

  rick_fire:
    description: Nobody saw who, and everybody knows.
    cost: 2
    target: enemy
    do: [damage: 3]
  scrumpy:
    description: Mostly apples.
    cost: 1
    target: friendly_minion
    do: [{apply: pot_valiant, stacks: 3, to: target, lasts: 2}]
  largesse:
    description: The reapers ring the stranger round until he pays.
    cost: 3
    rarity: uncommon
    do: [{grow: minions, attack: 1, hp: 2}]
  parliament_of_rooks:
    name: Parliament of Rooks
    description: The verdict is always the same.
    cost: 3
    rarity: uncommon
    do: [{damage: 1, to: foes.random, times: 5}]
  soul_cake:
    description: Eat it yourself, or leave it on a neighbour's step.
    cost: 1
    rarity: uncommon
    target: hero
    do: [{lose_hp: 3, to: target}, {draw: 2, if: target == self}]

  bagging_hook:
    description: For beans, as a rule.
    cost: 2
    type: equipment
    charges: 2
    hooks: {attack: {add: 3}}
    triggers: [{when: attacks, spend: 1, do: []}]
  antler_crown:
    description: It has outlived every head.
    cost: 2
    rarity: rare
    type: enchantment
    target: friendly_minion
    hooks: {attack: {add: 2}, max_hp: {add: 1}}
    triggers: [{when: died, do: [move_card: this]}]
  passing_bell:
    description: Nine strokes for a man, and one for a mouse.
    cost: 1
    rarity: uncommon
    type: ritual
    charges: 3
    triggers: [{when: died, of: allies, spend: 1, do: [draw: 1]}]
  man_trap:
    description: The notice is on the other side of the wood.
    cost: 2
    type: trap
    triggers:
      - before: attacks
        of: foes
        if: event.source.is_minion
        do: [{damage: 5, to: event.source}]
