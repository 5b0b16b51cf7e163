# The basics
# Every other recipe may use these.
statuses:
  strength:
    kind: buff
    signed: true
    hooks: {attack_dealt: {add: stacks}}
  weak:
    kind: debuff
    decay: round_end
    hooks: {attack_dealt: {multiply: 0.75}}
  vulnerable:
    kind: debuff
    decay: round_end
    hooks: {attack_taken: {multiply: 1.5}}
  poison:
    kind: debuff
    decay: turn_start
    triggers:
      - {when: turn_start, do: [lose_hp: stacks]}
cards:
  jab:
    cost: 1
    tags: [attack]
    target: enemy
    values: {power: 6}
    upgrade: {values: {power: 9}}
    do: [attack: power]
  brace: {cost: 1, tags: [skill], do: [armor: 5]}
  nick: {cost: 0, tags: [attack], target: enemy, do: [attack: 1]}
  nettle: {cost: 1, tags: [skill], target: enemy, do: [{apply: poison, stacks: 3}]}
  bleed: {cost: 0, tags: [skill], do: [lose_hp: 2]}
units:
  post: {hp: 50}
  bruiser: {hp: 50, moves: {slam: [attack: 10]}}
scenarios:
  the forecast counts strength, weak and vulnerable:
    encounter:
      player: {hp: 50, statuses: {vulnerable: 1}}
      enemies: [{unit: bruiser, statuses: {strength: 2, weak: 1}}]
    script:
      - expect: {enemy1.intent.hits: [13], forecast.hp_after: 37}
      - end
      - expect: {player.hp: 37}
