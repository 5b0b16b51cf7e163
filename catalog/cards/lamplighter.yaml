# The Lamplighter's starting cards, and the Fire build: light a fire, and keep it fed.
cards:
  singe:
    description: The hot end of the pole.
    picture: singe
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {damage: 3, smoulder: 2}
    upgrade: {values: {damage: 4, smoulder: 3}}
    do: [attack: damage, {apply: smoulder, stacks: smoulder}]
  porch_light:
    description: Somebody always comes.
    picture: porch_light
    cost: 1
    rarity: starter
    tags: [skill, exhaust]
    values: {flutter: 3}
    upgrade: {values: {flutter: 4}}
    do: [{apply: flutter, stacks: flutter}]
  trim_the_wick:
    name: Trim the Wick
    description: Less of it burns brighter.
    picture: trim_the_wick
    cost: 0
    rarity: starter
    tags: [skill]
    values: {armor: 4}
    upgrade: {values: {armor: 7}}
    do: [exhaust: 1, armor: armor]

  stubble_fire:
    description: It runs faster than a man.
    picture: stubble_fire
    cost: 1
    tags: [skill, fire]
    values: {smoulder: 6}
    upgrade: {values: {smoulder: 8}}
    do: [{apply: smoulder, stacks: smoulder, to: foes}]
  poker:
    description: Stir it, and see.
    picture: poker
    cost: 1
    tags: [attack, fire]
    target: enemy
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [attack: damage + target.status.smoulder]
  live_coal:
    description: Throw it quickly.
    picture: live_coal
    cost: 1
    tags: [skill, fire, tinder]
    target: enemy
    values: {smoulder: 8}
    upgrade: {values: {smoulder: 11}}
    do: [{apply: smoulder, stacks: smoulder}, add_card: soot]
  smudge_pot:
    description: More smoke than fire, on purpose.
    picture: smudge_pot
    cost: 1
    tags: [skill, fire]
    values: {armor: 6}
    upgrade: {values: {armor: 9}}
    do: [armor: armor, {apply: weary, to: foes.where(it.status.smoulder > 0)}]

  pitch:
    description: Good for boats, sheep and grudges.
    picture: pitch
    cost: 1
    rarity: uncommon
    tags: [skill, fire]
    target: enemy
    values: {tarred: 2}
    upgrade: {values: {tarred: 3}}
    do: [{apply: smoulder, stacks: 4}, {apply: tarred, stacks: tarred}]
  dry_summer:
    description: Nine weeks without rain.
    picture: dry_summer
    cost: 1
    rarity: uncommon
    tags: [power, fire]
    values: {more: 2}
    upgrade: {values: {more: 3}}
    hooks:
      stacks_gained: {of: foes, add: more, if: status.id == 'smoulder' and other == self}
  flying_sparks:
    description: The next rick is never far enough away.
    picture: flying_sparks
    cost: 1
    rarity: uncommon
    tags: [skill, fire]
    target: enemy
    values: {smoulder: 4}
    upgrade: {values: {smoulder: 6}}
    do:
      - {apply: smoulder, stacks: smoulder}
      - {apply: smoulder, stacks: target.status.smoulder, to: foes.where(it != target)}
  warm_your_hands:
    description: It would be a pity to waste it.
    picture: warm_your_hands
    cost: 1
    rarity: uncommon
    tags: [skill, fire]
    target: enemy
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor + target.status.smoulder]
  hot_glass:
    description: It looks exactly like cold glass.
    picture: hot_glass
    cost: 1
    rarity: uncommon
    tags: [power, fire]
    values: {smoulder: 2}
    upgrade: {values: {smoulder: 3}}
    triggers:
      - when: attacked
        do: [{apply: smoulder, stacks: smoulder, to: event.source}]

  bellows:
    description: A week's burning in one breath.
    picture: bellows
    cost: 1
    rarity: rare
    tags: [attack, fire]
    target: enemy
    values: {each: 4}
    upgrade: {values: {each: 5}}
    do: [attack: 6 + each * target.status.smoulder, {remove: smoulder, to: target}]
  peat_fire:
    description: It has been burning under the moor since your grandmother's day.
    picture: peat_fire
    cost: 2
    rarity: rare
    tags: [power, fire]
    values: {smoulder: 4}
    upgrade: {values: {smoulder: 6}}
    triggers:
      - when: turn_end
        do: [{apply: smoulder, stacks: smoulder, to: foes}]
  fire_watch:
    description: Nobody sleeps while it is alight.
    picture: fire_watch
    cost: 1
    rarity: rare
    tags: [power, fire]
    values: {blaze: 5}
    upgrade: {values: {blaze: 3}}
    triggers:
      - when: turn_start
        if: foes.any(it.status.smoulder >= blaze)
        do: [energy: 1, draw: 1]
  open_the_damper:
    name: Open the Damper
    description: It only wanted air.
    picture: open_the_damper
    cost: 1
    rarity: uncommon
    tags: [skill, fire]
    upgrade: {cost: 0}
    do:
      - {for_each: foes, do: [{lose_hp: it.status.smoulder, to: it}]}
      - draw: 1
  pile_it_on:
    description: All that you can carry, and then the cart.
    picture: pile_it_on
    cost: x
    tags: [skill, fire]
    target: enemy
    values: {each: 5}
    upgrade: {values: {each: 7}}
    do: [{apply: smoulder, stacks: each * x}]
  tar_barrel:
    description: Carried through the town on somebody's shoulders.
    picture: tar_barrel
    cost: 2
    tags: [attack, fire]
    values: {damage: 7, smoulder: 6}
    upgrade: {values: {damage: 9, smoulder: 8}}
    do: [{attack: damage, to: foes}, {apply: smoulder, stacks: smoulder, to: foes}]
