# yaml-language-server: $schema=gcs.schema.json
units:
  wader:
    description: Knows the way across, or did last spring.
    picture: wader
    hp: 44
    gold: 40
    deck: {gaff: 5, dig_in: 4, brine: 1}

  crab:
    picture: crab
    hp: [24, 28]
    moves:
      pinch: [attack: 7]
      burrow: [armor: 6]

  gull:
    picture: gull
    hp: [12, 14]
    moves:
      dive: [{attack: 2, times: 2}]
      splash: [{apply: soaked, stacks: 2, to: foes}]

  conger:
    picture: conger
    hp: 70
    graph:
      interrupts: [{if: self.hp <= 30, goto: thrash, once: true}]
      nodes:
        drench: {do: [{apply: soaked, stacks: 3, to: foes}, armor: 6], next: bite}
        bite: {do: [attack: 10], next: drench}
        thrash: {do: [{attack: 3, times: 3}], next: resume}
