# More armor from cards that you play, and doubling with no bonus
statuses:
  footwork: {kind: buff, hooks: {armor_gained: {add: stacks, if: card.playing}}}
cards:
  dig_in: {cost: 0, do: [{armor: self.armor, exact: true}]}
relics:
  old_coat: {triggers: [{when: battle_start, do: [armor: 3]}]}
scenarios:
  only the brace gets the bonus:
    encounter:
      player: {hp: 50, statuses: {footwork: 2}, relics: [old_coat], deck: [brace, dig_in]}
      enemies: [post]
    script: [play brace, expect: {player.armor: 10}, play dig_in, expect: {player.armor: 20}]
