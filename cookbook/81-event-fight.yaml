# A fight in an event
# The option's `next` follows a win.
events:
  den:
    options:
      enter: {do: [fight: den_fight], next: hoard}
      leave: []
  hoard: {options: {take: [gold: 80]}}
encounters:
  den_fight: {enemies: [{hp: 6}], rewards: false}
scenarios:
  the hoard comes after the fight:
    event: den
    hero: {hp: 50, deck: [jab]}
    script:
      - choose enter
      - expect: {stage: battle}
      - play jab enemy1
      - choose take
      - expect: {gold: 80}
