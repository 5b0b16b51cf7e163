# Split at half HP
units:
  great_mould:
    hp: 20
    graph:
      interrupts:
        - {if: self.hp <= self.max_hp / 2, goto: split}
      nodes:
        smother: [attack: 12]
        split: [{summon: mould, count: 2, hp: self.hp}, flee: self]
  mould: {hp: 10, moves: {smear: [attack: 4]}}
scenarios:
  both halves have the HP that was left:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [great_mould]}
    script:
      - play jab enemy1
      - play jab enemy1
      - expect: {enemy1.intent.kinds: [flee, summon], forecast.hp_loss: 0}
      - end
      - expect: {enemies: [enemy2, enemy3], enemy2.hp: 8, enemy3.max_hp: 8, forecast.hp_loss: 8}
