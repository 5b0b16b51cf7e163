# Modifiers and levels
# A modifier is carried as a relic is, and cannot be lost. A level has its own and all those below it.
modifiers:
  thick_hides: {triggers: [{when: battle_start, do: [{armor: 5, to: foes}]}]}
  short_rations: {hooks: {healing: {multiply: 0.5}}}
campaigns:
  hard_road:
    player: {hp: 50, deck: [jab]}
    encounters: [enemies: [post]]
    levels: [thick_hides, short_rations]
scenarios:
  level 2 has both:
    campaign: hard_road
    level: 2
    script: [expect: {enemy1.armor: 5, modifiers: [thick_hides, short_rations]}]
