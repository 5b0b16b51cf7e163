# The Hedge build: stand behind armor and Briar, and let them come.
cards:
  quickset:
    description: A fence that is alive, and resents it.
    cost: 1
    tags: [skill]
    values: {armor: 5, briar: 3}
    upgrade: {values: {armor: 7, briar: 4}}
    do: [armor: armor, {apply: briar, stacks: briar}]
  billhook:
    description: It comes out of the hedge with some hedge on it.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 7}
    upgrade: {values: {damage: 10}}
    do: [attack: damage + 2 * self.status.briar]
  drystone:
    description: No mortar, and no hurry.
    cost: 2
    tags: [skill]
    values: {armor: 10, later: 5}
    upgrade: {values: {armor: 13, later: 7}}
    do:
      - armor: armor
      - {delay: 1, at: turn_start, do: [armor: later]}
  ditch:
    description: Let them climb.
    cost: 1
    tags: [skill]
    values: {armor: 4, weary: 1}
    upgrade: {values: {armor: 6, weary: 2}}
    do: [armor: armor, {apply: weary, stacks: weary, to: foes}]
  hold_the_gate:
    description: Not this field.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 6, armor: 5}
    upgrade: {values: {damage: 8, armor: 7}}
    do: [attack: damage, {armor: armor, if: target.intent.attacks}]

  run_wild:
    description: One summer without shears.
    cost: 1
    rarity: uncommon
    tags: [skill]
    values: {briar: 2}
    upgrade: {values: {briar: 4}}
    do: [{apply: briar, stacks: briar}, {damage: self.status.briar, to: foes}]
  pleaching:
    description: Cut half through, bent over, and still growing.
    cost: 1
    rarity: uncommon
    tags: [power]
    upgrade: {cost: 0}
    hooks:
      armor_lost: {multiply: 0.5}
  blackthorn_winter:
    description: It flowers in the worst of the cold.
    cost: 1
    rarity: uncommon
    tags: [power]
    values: {briar: 1}
    upgrade: {values: {briar: 2}}
    triggers:
      - when: attacked
        do: [{apply: briar, stacks: briar}]
  topple:
    description: A wall is only a landslide that is waiting.
    cost: 0
    rarity: uncommon
    tags: [attack]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    do: [{attack: each * self.armor, to: foes}, armor: -self.armor]

  parish_bounds:
    description: Older than the church, and better attended.
    cost: 2
    rarity: rare
    tags: [power]
    upgrade: {cost: 1}
    triggers:
      - when: turn_end
        do: [apply: briar, armor: self.status.briar]
  gin_trap:
    description: Set last winter, and forgotten.
    cost: 2
    rarity: rare
    tags: [skill, exhaust]
    target: enemy
    upgrade: {tags: [skill, exhaust, retain]}
    do: [apply: snared]
