# Which triggers an event reaches, and which hooks and interceptors an effect passes through.
statuses:
  cadence: {kind: buff, triggers: [{when: card_played, do: [armor: stacks]}]}
  omen: {kind: buff, triggers: [{when: status_lost, of: this, do: [armor: 3]}]}

cards:
  quicken: {cost: 0, do: [{apply: cadence, stacks: 5}]}
  drain: {cost: 0, do: [{lose_hp: 4, to: foes}]}
  scald: {cost: 0, do: [{damage: 4, to: foes}]}
  mend: {cost: 0, do: [heal: 5]}
  no_mend: {cost: 0, do: [heal: 0]}
  unbind: {cost: 0, do: [{remove: omen, to: foes}]}
  relic_hunter: {cost: 0, do: [{damage: this_battle.damage_dealt, to: foes}, lose_hp: 2]}

scenarios:
  a trigger on a play has the stacks from before it:
    encounter: {player: {hp: 30, deck: [quicken, brace], statuses: {cadence: 1}}, enemies: [post]}
    script: [play quicken, expect: {player.armor: 1}, play brace, expect: {player.armor: 11}]

  a status triggers only when its own holder loses it:
    encounter:
      player: {hp: 30, deck: [unbind], statuses: {omen: 1}}
      enemies: [{unit: post, statuses: {omen: 1}}]
    script: [play unbind, expect: {enemy1.armor: 3, player.armor: 0}]

  a side's event is about allies only if there is one:
    encounter:
      player: {hp: 30, deck: [jab], triggers: [{when: turn_end, of: allies, do: [armor: 9]}]}
      enemies:
        - {unit: post, triggers: [{when: turn_end, of: allies, do: [max_hp: 1]}]}
        - {hp: 5}
      rules: {reset_armor: false}
    script: [end, play jab enemy2, end, expect: {enemy1.max_hp: 31, player.armor: 0}]

  lose_hp passes damage hooks, and only an attack is an attack:
    encounter:
      player: {hp: 30, deck: [drain, scald]}
      enemies:
        - unit: post
          hooks: {damage_taken: {add: 1}}
          triggers: [{before: attacked, do: [cancel: true]}]
    script: [play drain, expect: {enemy1.hp: 26}, play scald, expect: {enemy1.hp: 21}]

  an interceptor does not run for a wound that hooks have already stopped:
    encounter:
      player: {hp: 30, deck: [jab]}
      enemies:
        - {unit: post, hooks: {hp_lost: {at_most: 0}}, triggers: [{before: damaged, do: [armor: 1]}]}
    script: [play jab enemy1, expect: {enemy1.armor: 0, enemy1.hp: 30}]

  a heal can be intercepted, unless it would change nothing:
    encounter:
      player:
        hp: 20
        max_hp: 25
        deck: [no_mend, mend, mend, mend]
        triggers: [{before: healed, do: [armor: 1, {cancel: true, if: self.armor == 1}]}]
      enemies: [post]
    script:
      - play no_mend
      - play mend
      - expect: {player.hp: 20, player.armor: 1}
      - play mend
      - play mend
      - expect: {player.hp: 25, player.armor: 2}

  damage dealt counts others' HP only:
    encounter: {player: {hp: 30, deck: [jab, relic_hunter, relic_hunter]}, enemies: [post]}
    script: [play jab enemy1, play relic_hunter, play relic_hunter, expect: {enemy1.hp: 10}]

  a limit compares exactly, and hooks are clamped like any number:
    encounter:
      player: {hp: 30, deck: [jab, brace], hooks: {armor_gained: [{multiply: 999999999}, {multiply: 1.5}]}}
      enemies: [{unit: post, hooks: {damage_taken: {multiply: 0.9, at_most: 3.5}}}]
    script: [play jab enemy1, play brace, expect: {enemy1.hp: 27, player.armor: 1000000000}]

  the forecast's fallen hero runs no triggers, nor do its cards:
    encounter:
      player: {hp: 3, deck: [burr], statuses: {spines: 2}}
      enemies: [ox, {hp: 2, moves: {claw: [{attack: 1, times: 2}]}}]
      rules: {discard_hand: false}
    script: [expect: {enemy2.intent.hits: [1, 1], forecast.short_by: 9}]

  armor can be intercepted, and goes ahead unless it is cancelled:
    encounter:
      player: {hp: 30, deck: [brace, brace]}
      enemies:
        - unit: post
          triggers: [{before: armor_gained, of: foes, do: [{cancel: true, if: energy == 2}]}]
    script: [play brace, expect: {player.armor: 0}, play brace, expect: {player.armor: 4}]

  only an attack raises attacked:
    encounter: {player: {hp: 30, deck: [scald]}, enemies: [{unit: post, statuses: [spines]}]}
    script: [play scald, expect: {player.hp: 30}]
