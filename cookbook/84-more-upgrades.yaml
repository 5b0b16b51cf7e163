# Endless upgrades, and a choice of upgrades
cards:
  heirloom_axe:
    cost: 1
    target: enemy
    values: {power: 8}
    upgrade: {values: {power: 12}, repeats: true}
    do: [attack: power]
  staff:
    cost: 1
    values: {guard: 5}
    upgrades:
      heavy: {values: {guard: 9}}
      light: {cost: 0}
    do: [armor: guard]
  rework: {cost: 0, do: [upgrade: hand.first]}
scenarios:
  each upgrade adds as much again:
    encounter:
      player: {hp: 50, deck: [heirloom_axe, rework, rework]}
      enemies: [post]
    script: [play rework, play rework, play 1 enemy1, expect: {enemy1.hp: 34}]
  the player picks one of the two:
    encounter:
      player: {hp: 50, deck: [staff, rework]}
      enemies: [post]
    script: [play rework, choose 2, expect: {hand: [staff+light]}]
