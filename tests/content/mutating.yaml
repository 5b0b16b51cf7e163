# A little of everything. tests/journal/format.json pins its steps' labels, so only add to it.
cards:
  blow:
    cost: 1
    tags: [attack]
    target: enemy
    values: {power: 8}
    upgrade: {values: {power: 11}, text: "Hit for {power}."}
    do:
      - {attack: power, times: 2, as: hit}
      - {apply: frail, stacks: 2, if: hit.hp_lost > 0, lasts: turn}
  sift:
    cost: x
    do:
      - repeat: x
        do: [draw: 1, {discard: 1, pick: random}]
      - if: count(hand.where(it.tag.attack)) > 1
        then: [armor: "roll(2, 4)"]
        else: [{add_card: blow+, pile: draw, at: top}]
      - choose_one: [[heal: 2], {name: Purge, do: [exhaust: 1]}]
  beacon:
    cost: 0
    tags: [power]
    hooks: {card_cost: {add: -1, if: card.tag.attack}}
    triggers:
      - when: turn_end
        do: [{for_each: foes, do: [{damage: 1, to: it}]}, signal: flare]
    do:
      - {delay: 1, at: turn_start, do: [energy: 1, summon: {hp: 3}]}
  hound:
    cost: 1
    minion:
      attack: 2
      hp: 2
      ready: true
      ability: {cost: 1, target: enemy, do: [damage: 1]}
      triggers: [{when: died, do: [draw: 1]}]
  collar: {cost: 0, type: enchantment, target: minion, hooks: {attack: {add: 1}}}
  bonfire:
    cost: 1
    type: ritual
    charges: 2
    triggers: [{when: turn_start, spend: 1, do: [armor: 1]}]
  snare: {cost: 0, type: trap, triggers: [{before: attacks, of: foes, do: [cancel: true]}]}
statuses:
  frail:
    kind: debuff
    decay: round_end
    hooks: {attack_taken: {multiply: 1.5}, can_act: {deny: stacks > 5}}
  barbs:
    kind: buff
    max_stacks: 9
    triggers:
      - {when: attacked, spend: 1, do: [{damage: stacks, to: event.source}]}
      - {before: died, limit: 1, do: [cancel: true]}
relics:
  ember:
    triggers: [{when: signal.flare, every: 2, do: [gold: 1]}]
decks:
  starter: {blow: 2, sift: 1, beacon: 1}
  kennel: {hound: 3, collar: 1, bonfire: 1, snare: 1}
units:
  crow:
    hp: [10, 14]
    statuses: {barbs: 1}
    graph: crow
  chick:
    unit: crow
    moves:
      peck: {do: [attack: 1], weight: 2, max_repeats: 1}
      leave: [flee: self]
flowgraphs:
  crow:
    start: rake
    interrupts:
      - {if: self.hp <= self.max_hp / 2, goto: call, once: true}
    nodes:
      rake: {do: [attack: 3], next: decide}
      decide:
        branch: [{if: player.armor >= 3 or last_move == 'preen', goto: swing}, goto: roll]
      swing: {cycle: [rake, preen]}
      roll:
        random: [{goto: rake, weight: 3, max_repeats: 2}, {goto: preen, weight: 1}]
      preen: {do: [armor: 2, remove: frail]}
      call: {do: [{summon: chick, count: 1}], next: resume}
rulesets:
  fair:
    hero: {hp: 9, deck: kennel}
    rules: {starting_hand: 4, draw_per_turn: 1, mulligan: true, discard_hand: false, max_units: 2}
    cards: [hound, collar, bonfire, snare]
    deck_rules: {least: 2, by_rarity: {rare: 1}}
encounters:
  bout: {ruleset: fair, opponent: {deck: [hound, blow, collar]}, rules: {empty_deck: fatigue}}
  field:
    player: {hp: 30, deck: starter, relics: [ember]}
    enemies: [crow, {unit: crow, hp: 5, start: preen, required: false}]
    rules: {starting_hand: 4, hand_max: 6, overdraw: burn, win_if: turn > 3}
    rewards: {cards: starter, offer: 2, energy: {amount: 1, every: 2}, discount: {offer: 2}}
events:
  well:
    tags: [road]
    options:
      drink: {if: self.hp > 3, do: [heal: 4, gold: -1], next: well}
      leave: [{add_card: sift, lasts: run}]
campaigns:
  journey:
    player: {hp: 40, gold: 90, deck: starter}
    shop: {cards: 2, removal: 5}
    acts:
      - events: {tags: road}
        floors: [event, {stops: [rest, shop, event], width: [2, 3]}, shop, bosses: field]
  harvest:
    player: {hp: 40, deck: [blow, sift, beacon]}
    encounters: [field, {enemies: [chick]}]
scenarios:
  a blow lands:
    encounter: field
    seed: 3
    script:
      - {refuse: play nothing, because: not_in_hand}
      - play blow enemy1
      - expect: {energy: 2, hand: [blow, sift, beacon]}
