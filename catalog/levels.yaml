# What each level of The Long Harvest adds. The campaign lists them in order.
modifiers:
  short_measure:
    description: The bushel has a false bottom.
    hooks:
      gold_gained: {multiply: 0.8}
  thick_hedges:
    description: Everything has had a good summer.
    triggers:
      - {when: turn_start, limit: 1, do: [{armor: 4, to: foes}]}
  damp_straw:
    description: You get up stiffer than you lay down.
    hooks:
      healing: {multiply: 0.8}
  old_grudges:
    description: The worst of them have heard about you.
    triggers:
      - {when: battle_start, do: [{apply: brawn, to: foes.where(it.tag.elite)}]}
  in_debt:
    description: You began the year behind.
    triggers:
      - {when: run_started, do: [{add_card: arrears, lasts: run}]}
  dear_bread:
    description: It has gone up again since you came in.
    hooks:
      price: {multiply: 1.25}
  hard_masters:
    description: They have been waiting all year.
    triggers:
      - {when: battle_start, do: [{max_hp: 35, to: foes.where(it.tag.boss)}]}
  thin_blood:
    description: You are not what you were last harvest.
    triggers:
      - {when: run_started, do: [max_hp: -4]}
  drawing_in:
    description: The light goes sooner every day.
    triggers:
      - {when: turn_start, every: 6, do: [{apply: brawn, to: foes}]}
  black_frost:
    description: It gets into the iron.
    triggers:
      - {when: battle_start, do: [{apply: brawn, to: foes}]}
