# The Moth build: gather a swarm, and stay unhurt so that it stays.
cards:
  sugaring:
    description: Treacle and stale beer, painted on a post.
    cost: 1
    tags: [skill]
    values: {armor: 7}
    upgrade: {values: {armor: 10}}
    do: [armor: armor, apply: flutter]
  wing_dust:
    description: In the eyes, by preference.
    cost: 0
    tags: [skill]
    target: enemy
    values: {weary: 1}
    upgrade: {values: {weary: 2}}
    do: [{apply: weary, stacks: weary}, {draw: 1, if: self.status.flutter >= 3}]
  point_the_lamp:
    description: They go where the light goes.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 3}
    upgrade: {values: {damage: 4}}
    do: [{attack: damage, times: self.status.flutter}]
  cocoon:
    description: Wrap up warm, and wake up different.
    cost: 2
    tags: [skill]
    values: {armor: 11, flutter: 2}
    upgrade: {values: {armor: 13, flutter: 3}}
    do:
      - armor: armor
      - {delay: 1, at: turn_start, do: [{apply: flutter, stacks: flutter}]}

  to_the_flame:
    description: It is what they wanted.
    cost: 0
    rarity: uncommon
    tags: [skill]
    target: enemy
    values: {smoulder: 7}
    upgrade: {values: {smoulder: 10}}
    do:
      - if: self.status.flutter > 0
        then: [{apply: flutter, stacks: -1}, {apply: smoulder, stacks: smoulder}]
  living_cloak:
    description: Grey, soft, and never quite still.
    cost: 2
    rarity: uncommon
    tags: [power]
    upgrade: {cost: 1}
    triggers:
      - when: turn_end
        do: [armor: self.status.flutter]
  night_flight:
    description: They come back with news.
    cost: 1
    rarity: uncommon
    tags: [skill]
    upgrade: {cost: 0}
    do: [draw: "min(self.status.flutter, 4)"]
  moth_eaten:
    description: You were not using it.
    cost: 0
    rarity: uncommon
    tags: [skill]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do:
      - {exhaust: {up_to: cards}, as: eaten}
      - {apply: flutter, stacks: count(eaten.cards)}
  deaths_head:
    name: Death's Head
    description: It squeaks. Nobody expects that.
    cost: 2
    rarity: uncommon
    tags: [attack]
    target: enemy
    values: {damage: 16}
    upgrade: {values: {damage: 22}}
    do:
      - {attack: damage, as: hit}
      - {apply: flutter, stacks: 3, if: hit.killed > 0}

  hunters_moon:
    name: Hunter's Moon
    description: The biggest lamp of all.
    cost: 1
    rarity: rare
    tags: [power]
    upgrade: {tags: [power, innate]}
    triggers:
      - when: turn_start
        do: [apply: flutter]
  second_brood:
    description: A mild autumn has its price.
    cost: 2
    rarity: rare
    tags: [skill, exhaust]
    upgrade: {tags: [skill, exhaust, retain]}
    do: [{apply: flutter, stacks: self.status.flutter}]
