# Belfry: hang bells in a frame of three, and choose how hard to ring them.
# A zone with slots, stances that replace each other, items, levels and a stop of its own.
#   gcs play belfry --bare --content examples/belfry
zones:
  frame:
    slots: 3
    help: A bell works each turn while it hangs here. When the frame is full, a new bell tolls the oldest.
    when_full: [toll: 1]

keywords:
  toll:
    help: Take down your oldest bell and play it. Do that {n} times.
    do: [{repeat: n, do: [replay: frame.first, exhaust: frame.first]}]

statuses:
  full_peal:
    kind: neutral
    slot: stance
    max_stacks: 1
    hooks:
      damage_taken: [{of: foes, multiply: 2}, {multiply: 1.5}]
  muffled:
    kind: buff
    slot: stance
    max_stacks: 1
    triggers: [{when: status_lost, of: this, do: [energy: 2]}]

cards:
  treble:
    rarity: special
    do: [{damage: 7, to: foes.lowest(it.hp)}]
    triggers: [{when: turn_end, in: frame, do: [{damage: 2, to: foes.lowest(it.hp)}]}]
    cost: 0
  tenor:
    rarity: special
    do: [armor: 7]
    triggers: [{when: turn_end, in: frame, do: [armor: 2]}]
    cost: 0
  passing_bell:
    rarity: special
    values: {weight: 4}
    do: [{damage: weight, to: foes}]
    triggers: [{when: turn_end, in: frame, do: [{modify: this, add: {weight: 4}}]}]
    cost: 0

  hang_a_treble:
    cost: 1
    rarity: starter
    tags: [skill]
    upgrade: {cost: 0}
    do: [{add_card: treble, pile: frame}]
  hang_a_tenor:
    cost: 1
    rarity: starter
    tags: [skill]
    upgrade: {cost: 0}
    do: [{add_card: tenor, pile: frame}]
  haul:
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {power: 5}
    upgrade: {values: {power: 8}}
    do: [attack: power, toll: 1]
  ring_out:
    cost: 1
    rarity: starter
    tags: [skill]
    upgrade: {cost: 0}
    do: [{apply: full_peal, to: self}]
  muffle:
    cost: 1
    rarity: starter
    tags: [skill]
    values: {guard: 5}
    upgrade: {values: {guard: 8}}
    do: [armor: guard, {apply: muffled, to: self}]

  knell:
    cost: 1
    rarity: uncommon
    tags: [skill]
    do: [{add_card: passing_bell, pile: frame}]
  ring_the_changes:
    cost: x
    rarity: rare
    tags: [skill]
    do: [toll: x + 1]
  new_beam:
    cost: 1
    rarity: uncommon
    tags: [power]
    hooks: {frame_slots: {add: 2}}
  overtones:
    cost: 1
    tags: [attack]
    target: enemy
    do: [{attack: 4, times: frame.count}]
  keep_time:
    cost: 1
    tags: [power]
    triggers: [{when: toll, do: [draw: 1]}]

items:
  beeswax: {do: [armor: 10, {apply: muffled, to: self}]}
  handbell: {do: [{add_card: treble, count: 2, pile: frame}]}
  flask_of_tea: {between_battles: true, do: [heal: 12]}

relics:
  spare_clapper:
    hooks: {toll: {add: 1}}
  oil_can:
    triggers: [{when: battle_start, do: [{add_card: tenor, pile: frame}]}]
  ringers_gloves:
    triggers: [{when: item_used, do: [energy: 1]}]

modifiers:
  frayed_ropes: {hooks: {frame_slots: {add: -1}}}
  long_night: {hooks: {healing: {multiply: 0.5}}}

units:
  ringer:
    description: Up the tower every night, whatever is on the stairs.
    hp: 50
    gold: 40
    items: [handbell]
    deck: {hang_a_treble: 3, hang_a_tenor: 2, haul: 2, ring_out: 1, muffle: 2}
  jackdaw:
    hp: [17, 20]
    order: random
    moves: {peck: [attack: 4], mob: [{attack: 2, times: 3}]}
  deathwatch:
    hp: 55
    moves:
      tick: [attack: 11]
      gnaw: {in_text: true, do: [attack: 3, exhaust: frame.last]}
  gargoyle:
    hp: 140
    triggers: [{when: toll, of: foes, do: [armor: 3]}]
    moves: {glare: [armor: 8], spout: [{attack: 7, times: 2}], topple: [attack: 22]}

decks:
  changes: [knell, ring_the_changes, new_beam, overtones, keep_time]

encounters:
  ringing_chamber: {enemies: [jackdaw, jackdaw], rewards: &rewards {cards: changes}}
  clock_room: {enemies: [deathwatch], rewards: *rewards}
  the_roof: {enemies: [gargoyle], rewards: false}

stops:
  cupboard: {symbol: "+", events: [vestry_cupboard]}

events:
  vestry_cupboard:
    description: Hymn books, mostly. Behind them, two things worth having.
    options:
      tin: {name: Take the tin, do: [gain_item: random, gain_item: random]}
      box: {name: Force the box, do: [lose_hp: 5, gain_relic: random]}

campaigns:
  belfry:
    heroes: {ringer: changes}
    levels: [long_night, frayed_ropes]
    drops: {battle: {gold: [20, 30], item_chance: 50}}
    shop: {cards: 3, relics: 1, items: 2}
    rest: {options: {practise: [max_hp: 5]}}
    acts:
      - name: The Tower
        floors:
          - battles: ringing_chamber
          - [cupboard, shop]
          - battles: clock_room
          - [rest, shop]
          - bosses: the_roof
