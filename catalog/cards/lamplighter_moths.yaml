# The Moth build: gather a swarm, and stay unhurt so that it stays.
cards:
  sugaring:
    description: Treacle and stale beer, painted on a post.
    picture: sugaring
    cost: 1
    tags: [skill, moth]
    values: {armor: 4}
    upgrade: {values: {armor: 8}}
    do: [armor: armor, apply: flutter]
  wing_dust:
    description: In the eyes, by preference.
    picture: wing_dust
    cost: 0
    tags: [skill, moth]
    target: enemy
    values: {weary: 1}
    upgrade: {values: {weary: 2}}
    do: [{apply: weary, stacks: weary}, {draw: 1, if: self.status.flutter >= 3}]
  point_the_lamp:
    name: Point the Lamp
    description: They go where the light goes.
    picture: point_the_lamp
    cost: 1
    tags: [attack, moth]
    target: enemy
    values: {damage: 3}
    upgrade: {values: {damage: 4}}
    do: [{attack: damage, times: self.status.flutter}]
  cocoon:
    description: Wrap up warm, and wake up different.
    picture: cocoon
    cost: 2
    tags: [skill, moth]
    values: {armor: 8, flutter: 2}
    upgrade: {values: {armor: 11, flutter: 3}}
    do:
      - armor: armor
      - {delay: 1, at: turn_start, do: [{apply: flutter, stacks: flutter}]}

  to_the_flame:
    name: to the Flame
    description: It is what they wanted.
    picture: to_the_flame
    cost: 0
    rarity: uncommon
    tags: [skill, moth, fire]
    target: enemy
    values: {smoulder: 7}
    upgrade: {values: {smoulder: 10}}
    do:
      - if: self.status.flutter > 0
        then: [{apply: flutter, stacks: -1}, {apply: smoulder, stacks: smoulder}]
  living_cloak:
    description: Grey, soft, and never quite still.
    picture: living_cloak
    cost: 2
    rarity: uncommon
    tags: [power, moth]
    upgrade: {cost: 1}
    triggers:
      - when: turn_end
        do: [armor: self.status.flutter]
  night_flight:
    description: They come back with news.
    picture: night_flight
    cost: 0
    rarity: uncommon
    tags: [skill, moth]
    upgrade: {tags: [skill, moth, retain]}
    do: [draw: "min(self.status.flutter, 3)"]
  moth_eaten:
    description: You were not using it.
    picture: moth_eaten
    cost: 0
    rarity: uncommon
    tags: [skill, moth, tinder]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do:
      - {exhaust: {up_to: cards}, as: eaten}
      - {apply: flutter, stacks: count(eaten.cards)}
  deaths_head:
    name: Death's Head
    description: It squeaks. Nobody expects that.
    picture: deaths_head
    cost: 2
    rarity: uncommon
    tags: [attack, moth]
    target: enemy
    values: {damage: 20}
    upgrade: {values: {damage: 26}}
    do:
      - {attack: damage, as: hit}
      - {apply: flutter, stacks: 3, if: hit.killed > 0}

  hunters_moon:
    name: Hunter's Moon
    description: The biggest lamp of all.
    picture: hunters_moon
    cost: 1
    rarity: rare
    tags: [power, moth]
    upgrade: {tags: [power, innate, moth]}
    triggers:
      - when: turn_start
        do: [apply: flutter]
  second_brood:
    description: A mild autumn has its price.
    picture: second_brood
    cost: 1
    rarity: rare
    tags: [skill, exhaust, moth]
    upgrade: {tags: [skill, exhaust, retain, moth]}
    do: [{apply: flutter, stacks: self.status.flutter}]
  lift_the_glass:
    name: Lift the Glass
    description: Some go out, and a good deal of air comes in.
    picture: lift_the_glass
    cost: 0
    rarity: rare
    tags: [skill, moth]
    values: {cards: 1}
    upgrade: {values: {cards: 2}}
    do: [{apply: flutter, stacks: -1}, energy: 1, draw: cards]
    hooks:
      can_play: {deny: self.status.flutter == 0}
  white_ermine:
    description: Enough of them make a coat.
    picture: white_ermine
    cost: 2
    rarity: uncommon
    tags: [skill, moth]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    do: [armor: 10 + each * self.status.flutter]

  # These join it to the other two builds.
  burnet:
    description: Black, with the embers still showing.
    picture: burnet
    cost: 1
    rarity: rare
    tags: [power, moth, fire]
    upgrade: {cost: 0}
    triggers:
      - when: turn_end
        do: [{apply: smoulder, stacks: self.status.flutter, to: foes}]
  clothes_press:
    description: Whatever goes in is somebody's dinner.
    picture: clothes_press
    cost: 1
    rarity: uncommon
    tags: [power, moth, tinder]
    upgrade: {cost: 0}
    triggers:
      - {when: card_exhausted, limit: 1, per: turn, do: [apply: flutter]}
