# The Hedge build: stand behind armor and Briar, and let them come.
cards:
  quickset:
    description: A fence that is alive, and resents it.
    picture: quickset
    cost: 1
    tags: [skill, hedge]
    values: {armor: 4, briar: 3}
    upgrade: {values: {armor: 6, briar: 4}}
    do: [armor: armor, {apply: briar, stacks: briar}]
  billhook:
    description: It comes out of the hedge with some hedge on it.
    picture: billhook
    cost: 1
    tags: [attack, hedge]
    target: enemy
    values: {damage: 7}
    upgrade: {values: {damage: 10}}
    do: [attack: damage + 2 * self.status.briar]
  drystone:
    description: No mortar, and no hurry.
    picture: drystone
    cost: 2
    tags: [skill, hedge]
    values: {armor: 10, later: 5}
    upgrade: {values: {armor: 13, later: 7}}
    do:
      - armor: armor
      - {delay: 1, at: turn_start, do: [armor: later]}
  ditch:
    description: Let them climb.
    picture: ditch
    cost: 1
    tags: [skill, hedge]
    values: {armor: 4, weary: 1}
    upgrade: {values: {armor: 6, weary: 2}}
    do: [armor: armor, {apply: weary, stacks: weary, to: foes}]
  hold_the_gate:
    name: Hold the Gate
    description: Not this field.
    picture: hold_the_gate
    cost: 1
    tags: [attack, hedge]
    target: enemy
    values: {damage: 6, armor: 4}
    upgrade: {values: {damage: 8, armor: 6}}
    do: [attack: damage, {armor: armor, if: target.intent.attacks}]

  run_wild:
    description: One summer without shears.
    picture: run_wild
    cost: 1
    rarity: uncommon
    tags: [skill, hedge]
    values: {briar: 4}
    upgrade: {values: {briar: 6}}
    do: [{apply: briar, stacks: briar}, {damage: self.status.briar, to: foes}]
  pleaching:
    description: Cut half through, bent over, and still growing.
    picture: pleaching
    cost: 2
    rarity: uncommon
    tags: [power, hedge]
    upgrade: {cost: 1}
    do: [armor: 10]
    hooks:
      armor_lost: {multiply: 0.5}
  blackthorn_winter:
    description: It flowers in the worst of the cold.
    picture: blackthorn_winter
    cost: 1
    rarity: uncommon
    tags: [power, hedge]
    values: {briar: 1}
    upgrade: {values: {briar: 2}}
    triggers:
      - when: attacked
        do: [{apply: briar, stacks: briar}]
  topple:
    description: A wall is only a landslide that is waiting.
    picture: topple
    cost: 0
    rarity: uncommon
    tags: [attack, hedge]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    do: [{attack: each * self.armor, to: foes}, armor: -(self.armor // 2)]

  parish_bounds:
    description: Older than the church, and better attended.
    picture: parish_bounds
    cost: 2
    rarity: rare
    tags: [power, hedge]
    upgrade: {cost: 1}
    triggers:
      - when: turn_end
        do: [apply: briar, armor: self.status.briar]
  gin_trap:
    description: Set last winter, and forgotten.
    picture: gin_trap
    cost: 2
    rarity: rare
    tags: [skill, exhaust, hedge]
    target: enemy
    upgrade: {tags: [skill, exhaust, retain, hedge]}
    do: [apply: snared]
  let_them_come:
    description: There is nothing more to do today.
    picture: let_them_come
    cost: 2
    rarity: rare
    tags: [skill, hedge]
    values: {armor: 15}
    upgrade: {values: {armor: 20}}
    do: [armor: armor, {apply: briar, stacks: self.status.briar}, end_turn: true]
  stile:
    description: A gap that you meant to leave.
    picture: stile
    cost: 0
    rarity: uncommon
    tags: [skill, hedge, retain]
    values: {toll: 5}
    upgrade: {values: {toll: 3}}
    do: [armor: -toll, energy: 2]
    hooks:
      can_play: {deny: self.armor < toll}
