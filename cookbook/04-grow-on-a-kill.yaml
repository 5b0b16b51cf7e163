# Gain max HP on a kill
cards:
  trophy_cut:
    cost: 1
    target: enemy
    do:
      - {attack: 10, as: hit}
      - {max_hp: 3, if: hit.killed}
scenarios:
  max HP from a kill lasts for the run:
    campaign:
      player: {hp: 50, deck: {trophy_cut: 2}}
      encounters: [{enemies: [{hp: 15}]}, {enemies: [post]}]
    script:
      - play trophy_cut enemy1
      - expect: {player.max_hp: 50}
      - play trophy_cut enemy1
      - choose skip
      - expect: {player.max_hp: 53, enemy1.hp: 50}
