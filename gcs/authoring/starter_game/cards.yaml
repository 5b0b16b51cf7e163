# yaml-language-server: $schema=gcs.schema.json
cards:
  gaff:
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {damage: 6}
    upgrade: {values: {damage: 9}}
    do: [attack: damage]

  dig_in:
    cost: 1
    rarity: starter
    tags: [skill]
    values: {guard: 5}
    upgrade: {values: {guard: 8}}
    do: [armor: guard]

  brine:
    cost: 0
    tags: [skill]
    target: enemy
    upgrade: {tags: [skill, retain]}
    do: [{apply: soaked, stacks: 2}]

  cast_net:
    cost: 1
    tags: [attack]
    values: {damage: 5}
    upgrade: {values: {damage: 8}}
    do: [{attack: damage, to: foes}]

  read_the_water:
    name: Read the Water
    cost: 1
    tags: [skill]
    upgrade: {cost: 0}
    do: [armor: 3, draw: 2]

  undertow:
    cost: 2
    rarity: uncommon
    tags: [attack]
    target: enemy
    upgrade: {cost: 1}
    do: [attack: 10 + 3 * target.status.soaked]

  barnacles:
    cost: 1
    rarity: rare
    tags: [power]
    upgrade: {tags: [power, innate]}
    triggers: [{when: turn_end, do: [armor: 3]}]

statuses:
  soaked:
    kind: debuff
    decay: round_end
    hooks:
      attack_taken: {add: 2}

relics:
  tide_table:
    triggers: [{when: battle_start, do: [draw: 1]}]
  oilskin:
    triggers: [{when: battle_won, do: [heal: 4]}]

decks:
  finds: [brine, cast_net, read_the_water, undertow, barnacles]
