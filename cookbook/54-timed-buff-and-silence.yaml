# A buff that lasts two turns, and silence
# `lasts` counts the turns of whoever holds the status.
statuses:
  roused: {kind: buff, max_stacks: 1, hooks: {attack: {add: 2}, max_hp: {add: 2}}}
cards:
  hob:
    cost: 0
    minion: {attack: 1, hp: 3, triggers: [{when: turn_end, do: [{damage: 1, to: foes}]}]}
  rouse: {cost: 0, target: friendly_minion, do: [{apply: roused, to: target, lasts: 2}]}
  hush: {cost: 0, target: minion, do: [silence: target]}
scenarios:
  the buff ends with the second turn:
    encounter: {player: {hp: 50, deck: [hob, rouse]}, enemies: [post]}
    script:
      - play hob
      - play rouse ally1
      - end
      - expect: {ally1.attack: 3, ally1.hp: 5}
      - end
      - expect: {ally1.attack: 1, ally1.hp: 3, enemy1.hp: 48}
  silence takes the buff and the minion's own text:
    encounter: {player: {hp: 50, deck: [hob, rouse, hush]}, enemies: [post]}
    script:
      - play hob
      - play rouse ally1
      - play hush ally1
      - end
      - expect: {ally1.attack: 1, ally1.hp: 3, enemy1.hp: 50}
