# Tideline: creatures of a rock pool hold four lanes against the incoming tide.
# Lanes, a cost that is a sacrifice, and a resource that the sacrifices leave behind.
#   gcs play tideline --bare --content examples/tideline
resources:
  shells:
    singular: Shell
    max: 9
    help: You gain 1 whenever one of your minions dies. Some cards cost them.

keywords:
  nip:
    help: As your turn ends, it deals {n} damage to the enemy in its lane.
    triggers: [{when: turn_end, do: [{attack: n, to: self.opposite}]}]
  spiny:
    help: Whatever attacks it takes {n} damage.
    triggers: [{when: attacked, do: [{damage: n, to: event.source}]}]
  feed:
    help: Destroy {n} of your minions.
    do: [{destroy: n, from: minions}]
  surge:
    help: It deals {n} damage to the minion in its lane, or to you if there is none.
    do: [{attack: n, to: self.opposite if self.opposite.alive else player}]

cards:
  sandhopper:
    cost: 0
    rarity: starter
    type: minion
    minion: {hp: 1, autonomous: true}
  shore_crab:
    cost: 1
    rarity: starter
    type: minion
    minion: {hp: 6, autonomous: true, keywords: {nip: 3}}
    upgrade: {minion: {hp: 9}}
  lobster:
    cost: 1
    rarity: starter
    type: minion
    pay: [feed: 1]
    minion: {hp: 10, autonomous: true, keywords: {nip: 7}}
    upgrade: {cost: 0}
  skim_a_shell:
    cost: {shells: 1}
    rarity: starter
    target: enemy
    values: {power: 6}
    upgrade: {values: {power: 9}}
    do: [attack: power]
  scuttle:
    cost: 0
    rarity: starter
    target: friendly_minion
    do: [{move_unit: target, place: foes.lowest(it.hp).place}, draw: 1]

  urchin:
    cost: 1
    type: minion
    minion: {hp: 9, autonomous: true, keywords: {spiny: 4}}
  conger:
    cost: 1
    rarity: rare
    type: minion
    pay: [feed: 2]
    minion:
      hp: 16
      autonomous: true
      keywords: {nip: 9}
      triggers: [{when: turn_end, do: [{attack: 4, to: self.opposite.adjacent}]}]
  hermit_crab:
    cost: {shells: 2}
    rarity: uncommon
    type: minion
    minion: {hp: 12, autonomous: true, keywords: {nip: 4}}
  turn_a_stone:
    cost: 1
    do: [{add_card: sandhopper, count: 2, pile: hand}]
  sea_wall:
    cost: {shells: x}
    values: {each: 5}
    do: [armor: each * x]

relics:
  bucket:
    rarity: starter
    triggers: [{when: died, of: allies, do: [shells: 1]}]
  shrimping_net:
    triggers: [{when: battle_start, do: [summon: bait]}]

units:
  rockpooler:
    description: Wet to the knee, and not going home yet.
    hp: 40
    relics: [bucket]
    deck: {sandhopper: 3, shore_crab: 3, lobster: 2, skim_a_shell: 2, scuttle: 1}
  bait: {hp: 2}
  ripple:
    hp: 10
    moves: {lap: [surge: 3], run_up: [surge: 5]}
  gull:
    hp: 14
    moves:
      swoop: [surge: 6]
      wheel: [{move_unit: self, place: self.place % 4 + 1}, surge: 2]
  breaker:
    hp: 26
    moves: {rear_up: [armor: 5], crash: [surge: 11]}
  spring_tide:
    hp: 60
    moves:
      flood: [{attack: 3, to: foes}]
      swell: [summon: ripple]
      pound: [surge: 12]

decks:
  finds: [urchin, conger, hermit_crab, turn_a_stone, sea_wall, lobster]

x-beach: &beach
  rules: {lanes: 4, draw_per_turn: 4}
  rewards: {cards: finds, energy: false, discount: false, offers: {dry_off: [heal: 8]}}

encounters:
  low_water:
    <<: *beach
    enemies: [{unit: ripple, place: 2}, {unit: ripple, place: 3}]
  the_turn:
    <<: *beach
    enemies: [{unit: gull, place: 1}, {unit: breaker, place: 3}]
  high_water:
    <<: *beach
    enemies: [{unit: spring_tide, place: 2}, {unit: gull, place: 4}]

campaigns:
  tideline:
    player: rockpooler
    acts:
      - name: The Beach
        floors: [battles: low_water, elites: the_turn, rest, bosses: high_water]
