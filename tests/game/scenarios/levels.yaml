# What the levels add.
scenarios:
  three make each battle harder:
    encounter:
      player: {hp: 50, deck: [wait]}
      enemies: [{unit: bully, tags: [elite]}, {unit: bully, tags: [boss]}]
    modifiers: [thick_hedges, old_grudges, hard_masters, black_frost]
    script:
      - expect: {enemy1.armor: 4, enemy1.intent.hits: [12], enemy2.intent.hits: [11], enemy2.hp: 135}

  a long battle grows darker:
    encounter:
      player: {hp: 50, deck: [wait]}
      enemies: [post]
    modifiers: [drawing_in]
    script:
      - end
      - end
      - end
      - end
      - expect: {enemy1.status.brawn: 0}
      - end
      - expect: {enemy1.status.brawn: 1}

  four make the hero poorer:
    encounter:
      player: {hp: 20, max_hp: 50, deck: [slay], items: [elder_wine], relics: [poor_box]}
      enemies: [post]
    modifiers: [short_measure, damp_straw, in_debt, thin_blood]
    script:
      - item elder_wine
      - expect: {player.hp: 29, player.max_hp: 46, count(deck): 2}
      - play slay enemy1
      - expect: {gold: 12}
