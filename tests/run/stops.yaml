scenarios:
  a rest heals a share of maximum HP, and leads back to the map:
    campaign: rests
    script:
      - expect: {stage: rest, floor: 1, options: [heal, upgrade cut, leave]}
      - {refuse: end, because: phase}
      - choose heal
      - expect: {stage: map, player.hp: 32, options: [rest]}
      - choose rest
      - choose heal
      - expect: {player.hp: 40, floor: 2}
      - choose 1
      - {refuse: choose heal, because: choice}

  a rest upgrades one copy:
    campaign: rests
    script:
      - {refuse: choose upgrade duck, because: choice}
      - choose upgrade cut
      - expect: {deck: [cut+, cut, duck], player.hp: 20}

  a shop sells each thing once, and each removal costs more:
    campaign: market
    script:
      - expect: {options: [card hack, relic charm, remove cut, remove duck, leave]}
      - choose card hack
      - choose relic charm
      - choose remove duck
      - expect: {gold: 132, deck: [cut, cut, hack], relics: [charm], options: [leave]}
      - {refuse: choose card hack, because: choice}
      - choose leave
      - choose shop
      - expect: {options: [card hack, leave]}
      - choose leave
      - choose battle
      - expect: {player.armor: 7, hand: [cut, cut, hack]}

  an elite drops gold and a relic, and still ends in the reward:
    campaign:
      heroes: {mower: [hew]}
      relics: flask
      drops: {elite: {gold: 30, relics: 1}}
      acts: [floors: [elites: gate, elites: gate, rest]]
    script:
      - play cut enemy1
      - expect: {stage: reward, phase: BattleWon, gold: 230, relics: [flask]}
      - choose card hew
      - expect: {stage: map, deck: [cut, cut, duck, hew]}
      - choose elite
      - play cut enemy1
      - expect: {gold: 260, relics: [flask]}

  a plain list drops nothing and has no map:
    campaign: list
    script:
      - play cut enemy1
      - choose skip
      - expect: {stage: battle, floor: 2, gold: 200, options: []}

  an act heals as it begins:
    campaign:
      player: mower
      acts: [floors: [bosses: gate], {heal: 50, floors: [battles: ditch]}]
    script:
      - play cut enemy1
      - choose energy
      - expect: {stage: map, act: 2, floor: 1, player.hp: 30}

  the second hero has its own deck and pool:
    campaign: round
    hero: singer
    script:
      - play hack enemy1
      - {refuse: choose card hack, because: choice}
      - choose card hum
      - expect: {deck: [hack, hum, hum]}

  a guest hero brings its pool to an encounter:
    encounter: ditch
    hero: singer
    script: [play hack enemy1, choose card hum]

  the usual hero takes from the encounter's pool:
    encounter: ditch
    script: [play cut enemy1, choose card duck]

  an event changes nothing until its choices are answered:
    event: well
    script:
      - choose drop
      - expect: {options: [cut, cut, duck], player.hp: 20}
      - {refuse: choose cut duck, because: choice}
      - choose duck
      - choose cut cut
      - expect: {deck: [cut+, cut+], player.hp < 20: true, options: [leave]}

  relics work in an event, even one just gained:
    event: {options: {go: [gain_relic: flask, lose_hp: 10]}}
    script: [choose go, expect: {player.hp: 18, relics: [flask]}]

  a random relic is never a starter, nor one already held:
    event: {options: {go: [{repeat: 5, do: [gain_relic: random]}]}}
    script: [choose go, expect: {count(relics): 2, player.relic.badge: false}]

  an event can kill:
    event: {options: {go: [lose_hp: 99, heal: 50]}}
    script: [choose go, expect: {stage: defeat, player.hp: 0, options: []}]

  an event whose condition fails does not turn up:
    campaign:
      player: mower
      acts:
        - events:
            - {if: gold < 5, options: {beg: []}}
            - {options: {pass: []}}
          floors: [event, event]
    script: [choose pass, choose leave, choose event, expect: {options: [pass]}]

  a relic gained in a battle is kept:
    campaign:
      player: {hp: 9, deck: [cut], triggers: [{when: battle_won, do: [gain_relic: charm]}]}
      encounters: [ditch, ditch]
    script: [play cut enemy1, choose skip, expect: {player.armor: 7}]
