# Hit all enemies, and heal what they lost
# `as` names what a step did, for later steps to read.
cards:
  leech_tide:
    cost: 2
    do:
      - {attack: 4, to: enemies, as: hit}
      - heal: hit.hp_lost
scenarios:
  only HP really lost is healed:
    encounter: {player: {hp: 20, max_hp: 50, deck: [leech_tide]}, enemies: [post, {hp: 3}]}
    script:
      - play leech_tide
      - expect: {player.hp: 27, enemy1.hp: 46}
