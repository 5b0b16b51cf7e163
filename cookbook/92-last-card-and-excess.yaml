# Read the last card played, and pass on spare damage
cards:
  follow_up: {cost: 1, do: [armor: 3, {energy: 1, if: last_played.tag.attack}]}
  skewer:
    cost: 1
    tags: [attack]
    target: enemy
    do:
      - {choose_unit: target.right, as: next}
      - {attack: 10, as: blow}
      - {damage: blow.excess, to: next.units}
scenarios:
  six damage is left over, and the follow-up is free:
    encounter:
      player: {hp: 50, deck: [skewer, follow_up]}
      enemies: [{hp: 4}, post]
    script: [play skewer enemy1, play follow_up, expect: {enemy2.hp: 44, energy: 2}]
