# When you break an enemy's armor
# `of` says whom the event must be about, and `by` who must have caused it.
relics:
  nutcracker:
    triggers:
      - {when: armor_broken, of: foes, by: self, do: [{apply: vulnerable, stacks: 2, to: event.target}]}
cards:
  lend_a_shield: {cost: 0, target: enemy, do: [{armor: 7, to: target}]}
scenarios:
  only the hit that takes the last armor counts:
    encounter:
      player: {hp: 50, relics: [nutcracker], deck: [lend_a_shield, jab, nick]}
      enemies: [post]
    script:
      - play lend_a_shield enemy1
      - play jab enemy1
      - expect: {enemy1.status.vulnerable: 0}
      - play nick enemy1
      - expect: {enemy1.status.vulnerable: 2}
