# Keep armor between turns
relics:
  mortar: {hooks: {armor_reset: {deny: true}}}
  lime_wash: {hooks: {armor_lost: {at_most: 15}}}
scenarios:
  all armor is kept:
    encounter: {player: {hp: 50, relics: [mortar], deck: [brace]}, enemies: [post]}
    script:
      - play brace
      - end
      - expect: {player.armor: 5}
  only fifteen armor is lost:
    encounter:
      player: {hp: 50, relics: [lime_wash], deck: {brace: 4}}
      enemies: [post]
      rules: {energy_per_turn: 4}
    script: [play brace, play brace, play brace, play brace, end, expect: {player.armor: 5}]
