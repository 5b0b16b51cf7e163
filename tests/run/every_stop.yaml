# A small game with every kind of stop.
cards:
  cut: {cost: 1, rarity: starter, target: enemy, values: {n: 5}, upgrade: {values: {n: 9}}, do: [attack: n]}
  duck: {cost: 1, rarity: starter, do: [armor: 3]}
  hack: {cost: 1, target: enemy, do: [attack: 6]}
  hew: {cost: 2, rarity: rare, target: enemy, do: [attack: 12]}
  jab: {cost: 0, target: enemy, do: [attack: 2]}
  hum: {cost: 0, do: [heal: 1]}

relics:
  badge: {rarity: starter}
  charm: {triggers: [{when: battle_start, do: [armor: 7]}]}
  flask: {rarity: rare, hooks: {hp_lost: {at_most: 2}}}

units:
  mower: {hp: 20, max_hp: 40, gold: 200, deck: [cut, cut, duck]}
  singer: {hp: [25, 35], deck: [hack, hum]}

encounters:
  ditch: {tags: [low], rules: &brief {win_if: turn > 4}, enemies: [hp: 5], rewards: {cards: [duck], offer: 1}}
  hedge: {tags: [low], rules: *brief, enemies: [{hp: 5, moves: {poke: {do: [attack: 1]}}}]}
  gate: {tags: [low, hard], rules: *brief, enemies: [hp: 5]}

events:
  well:
    options:
      wish: {if: gold >= 10, do: [gold: -10, "heal": "roll(1, 9)"], next: well}
      drop:
        do:
          - lose_hp: roll(1, 3)
          - {exhaust: 1, lasts: run}
          - gold: roll(1, 1000)
          - {upgrade: {up_to: 2}, lasts: run}
        outcome: Splash.
      leave: []

campaigns:
  round:
    heroes: {mower: [hack, hew, jab], singer: [hum]}
    acts:
      - battles: {tags: low, without: hard}
        elites: {tags: hard}
        bosses: gate
        events: well
        floors:
          - battle
          - {stops: [battle, event, shop, rest, elite], width: [2, 5]}
          - {stops: [event, event, shop, rest, rest], width: [1, 5]}
          - [shop, event, rest]
          - boss
      - heal: 50
        events: well
        floors: [[event, shop], battles: ditch]
  list: {player: mower, encounters: [ditch, hedge]}
  rests: {player: mower, acts: [floors: [rest, rest, rest, rest]]}
  market:
    heroes: {mower: [hack]}
    relics: charm
    shop: {prices: {common: 9}, relic_markup: 0, removal: 50, removal_rise: 90}
    acts: [floors: [shop, shop, battles: ditch]]
