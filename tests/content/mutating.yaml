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
encounters:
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
