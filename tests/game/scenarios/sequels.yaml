# Events with a fight, or with a consequence in a later act.
scenarios:
  the changeling's mother comes before any other event:
    campaign:
      player: {hp: 50, deck: [wait]}
      acts: [{events: [child_in_the_stook], floors: [event]}, {events: {tags: act2}, floors: [event]}]
    script:
      - choose carry
      - choose leave
      - choose event
      - choose blessing
      - expect: {player.max_hp: 60, relics: []}

  the shilling is bought back:
    event: the_muster
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay], relics: [strangers_shilling]}
    script:
      - choose buy
      - expect: {gold: 20, relics: []}

  the shilling is taken:
    event: recruiting_party
    hero: {hp: 30, max_hp: 60}
    script:
      - choose drink
      - expect: {player.hp: 40, relics: [strangers_shilling]}

  the pip is planted:
    campaign:
      player: {hp: 50, deck: [wait], max_hp: 90}
      acts: [{events: [oldest_tree], floors: [event]}, {events: {tags: act3}, floors: [event]}]
    script:
      - choose pip
      - choose leave
      - choose event
      - choose plant
      - expect: {player.hp: 92, items: [caul]}

  the goose is paid for once it is beaten:
    event: michaelmas_goose
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose fetch
      - play slay enemy1
      - choose skip
      - choose money
      - expect: {gold: 155}

  the champion's prize is a relic:
    event: wrestling_ring
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose enter
      - play slay enemy1
      - choose skip
      - choose take
      - expect: {count(relics): 1}

  the plate has to be fought for:
    event: lights_in_the_church
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose rob
      - expect: {gold: 230, stage: battle, count(enemies): 3}
