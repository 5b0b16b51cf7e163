# The Lamplighter's starting cards, and the Smoulder build: light a fire, and keep it fed.
cards:
  singe:
    description: The hot end of the pole.
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {damage: 3, smoulder: 2}
    upgrade: {values: {damage: 4, smoulder: 3}}
    do: [attack: damage, {apply: smoulder, stacks: smoulder}]
  porch_light:
    description: Somebody always comes.
    cost: 1
    rarity: starter
    tags: [skill, exhaust]
    values: {flutter: 3}
    upgrade: {values: {flutter: 4}}
    do: [{apply: flutter, stacks: flutter}]
  trim_the_wick:
    description: Less of it burns brighter.
    cost: 0
    rarity: starter
    tags: [skill]
    values: {armor: 4}
    upgrade: {values: {armor: 7}}
    do: [exhaust: 1, armor: armor]

  stubble_fire:
    description: It runs faster than a man.
    cost: 1
    tags: [skill]
    values: {smoulder: 6}
    upgrade: {values: {smoulder: 8}}
    do: [{apply: smoulder, stacks: smoulder, to: foes}]
  poker:
    description: Stir it, and see.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [attack: damage + target.status.smoulder]
  live_coal:
    description: Throw it quickly.
    cost: 1
    tags: [skill]
    target: enemy
    values: {smoulder: 8}
    upgrade: {values: {smoulder: 11}}
    do: [{apply: smoulder, stacks: smoulder}, add_card: soot]
  smudge_pot:
    description: More smoke than fire, on purpose.
    cost: 1
    tags: [skill]
    values: {armor: 8}
    upgrade: {values: {armor: 11}}
    do: [armor: armor, {apply: weary, to: foes.where(it.status.smoulder > 0)}]

  pitch:
    description: Good for boats, sheep and grudges.
    cost: 1
    rarity: uncommon
    tags: [skill]
    target: enemy
    values: {tarred: 2}
    upgrade: {values: {tarred: 3}}
    do: [{apply: smoulder, stacks: 4}, {apply: tarred, stacks: tarred}]
  dry_summer:
    description: Nine weeks without rain.
    cost: 1
    rarity: uncommon
    tags: [power]
    values: {more: 3}
    upgrade: {values: {more: 4}}
    hooks:
      stacks_gained: {of: foes, add: more, if: status.id == 'smoulder' and other == self}
  flying_sparks:
    description: The next rick is never far enough away.
    cost: 1
    rarity: uncommon
    tags: [skill]
    target: enemy
    values: {smoulder: 4}
    upgrade: {values: {smoulder: 6}}
    do:
      - {apply: smoulder, stacks: smoulder}
      - {apply: smoulder, stacks: target.status.smoulder, to: foes.where(it != target)}
  warm_your_hands:
    description: It would be a pity to waste it.
    cost: 1
    rarity: uncommon
    tags: [skill]
    target: enemy
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor + target.status.smoulder]
  hot_glass:
    description: It looks exactly like cold glass.
    cost: 1
    rarity: uncommon
    tags: [power]
    values: {smoulder: 2}
    upgrade: {values: {smoulder: 3}}
    triggers:
      - when: attacked
        do: [{apply: smoulder, stacks: smoulder, to: event.source}]

  bellows:
    description: A week's burning in one breath.
    cost: 1
    rarity: rare
    tags: [attack]
    target: enemy
    values: {each: 4}
    upgrade: {values: {each: 5}}
    do: [attack: each * target.status.smoulder, {remove: smoulder, to: target}]
  peat_fire:
    description: It has been burning under the moor since your grandmother's day.
    cost: 2
    rarity: rare
    tags: [power]
    values: {smoulder: 5}
    upgrade: {values: {smoulder: 7}}
    triggers:
      - when: turn_end
        do: [{apply: smoulder, stacks: smoulder, to: foes}]
