# yaml-language-server: $schema=gcs.schema.json
format: 1

cards:
  lantern_swing:
    cost: 1
    tags: [attack]
    target: enemy
    values: {power: 6}
    upgrade: {values: {power: 9}}
    do:
      - attack: power

  raise_shutter:
    cost: 1
    do:
      - armor: 5

  spill_oil:
    cost: 1
    target: enemy
    do:
      - apply: oiled
        stacks: 2

statuses:
  oiled:
    kind: debuff
    decay: round_end
    hooks:
      attack_taken: {add: 3}

units:
  cellar_moth:
    hp: [28, 32]
    graph: cellar_moth

flowgraphs:
  cellar_moth:
    start: flutter
    nodes:
      flutter:
        do: [attack: 6]
        next: decide
      decide:
        branch:
          - {if: self.hp < 15, goto: frenzy}
          - goto: settle
      settle:
        do: [armor: 4]
        next: flutter
      frenzy:
        do:
          - {attack: 4, times: 3}
        next: flutter

encounters:
  the_cellar:
    description: Something down here has been waiting for a light.
    player:
      name: Lamplighter
      hp: 40
      deck: {lantern_swing: 5, raise_shutter: 4, spill_oil: 1}
    enemies: [cellar_moth]
    rewards:
      cards: [lantern_swing+, raise_shutter, spill_oil]
