format: 1

statuses:
  soaked: {kind: debuff, decay: round_end, hooks: {attack_taken: {multiply: 1.5}}}

relics:
  oilskin: {rarity: common, triggers: [{when: battle_start, do: [armor: 3]}]}

cards:
  oar:
    cost: 1
    tags: [attack]
    target: enemy
    values: {power: 6}
    upgrade: {values: {power: 9}}
    do: [attack: power]
  bail: {cost: 1, do: [armor: 4]}
  splash: {cost: 0, target: enemy, do: [apply: soaked, {delay: 2, do: [damage: 3]}]}
  rummage_the_boat:
    cost: 0
    do: [{repeat: 2, do: [{discard: 1, as: tossed}, armor: count(tossed.cards)]}, draw: 1]
  otter: {cost: 1, minion: {attack: 2, hp: 3, ability: {cost: 1, target: minion, do: [damage: 1]}}}
  slick_coat: {cost: 1, type: enchantment, target: minion, hooks: {attack: {add: 1}, max_hp: {add: 2}}}
  eel_trap:
    cost: 0
    type: trap
    triggers: [{before: attacks, of: foes, do: [cancel: true]}]

decks:
  river_finds: [splash, rummage_the_boat, oar+]

units:
  ferryman: {hp: 60, gold: 100, deck: {oar: 3, rummage_the_boat: 1, splash: 1, bail: 2}}
  pike: {hp: [18, 20], graph: pike}

flowgraphs:
  pike:
    start: snap
    interrupts: [{if: self.hp <= 6, goto: dive, once: true}]
    nodes:
      snap: {do: [attack: 4], next: mood}
      mood: {branch: [{if: player.armor > 9, goto: circle}, goto: whim]}
      whim: {random: [{goto: snap, weight: 2, max_repeats: 2}, goto: circle]}
      circle: {cycle: [lurk, snap]}
      lurk: {do: [apply: soaked]}
      dive: {do: [armor: 4], next: resume}

rulesets:
  riverbank:
    hero: {hp: 12, deck: [otter, slick_coat, eel_trap, otter, oar, oar]}
    rules: {discard_hand: false, draw_per_turn: 1, shuffle: false, empty_deck: fatigue}
    cards: [otter, slick_coat, eel_trap, oar]

encounters:
  the_weir:
    player: ferryman
    enemies: [pike]
    rules: {shuffle: false}
    rewards: {cards: river_finds, energy: {amount: 1, every: 3}}
  riverbank_duel: {ruleset: riverbank}

events:
  drowned_purse:
    options:
      dive: [lose_hp: 2, gold: 30]
      leave: []

campaigns:
  downstream:
    heroes: {ferryman: river_finds}
    acts:
      - battles: the_weir
        bosses: the_weir
        events: [drowned_purse]
        floors: [battle, event, shop, [rest, rest], boss]
