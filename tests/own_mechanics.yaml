# A little of each piece that an author can add, for the tests of saving and of the front ends.
keywords:
  foresee:
    help: Look at the top {n} cards of your draw pile, and discard any of them.
    do: [{discard: any, from: draw_pile.take(n)}]
  plated: {hooks: {damage_taken: {at_most: 20 * n}}}
resources:
  bones: {max: 10}
  favour: {lasts: run}
  tally: {hidden: true}
zones:
  shelf: {slots: 2, when_full: [replay: shelf.first, exhaust: shelf.first]}
cards:
  dig_up: {cost: 0, do: [bones: 3, tally: 1]}
  light_up: {cost: 1, do: [{add_card: cinder, pile: shelf}]}
  cinder:
    cost: 0
    do: [{damage: 8, to: foes}, foresee: 1]
    triggers: [{when: turn_end, in: shelf, do: [{damage: 3, to: foes}]}]
  bone_spear:
    cost: {energy: 1, bones: 2}
    target: enemy
    values: {power: 12}
    upgrades: {long: {values: {power: 16}}, light: {cost: {bones: 2}}}
    do: [attack: power, favour: 1]
  jab: {cost: 1, target: enemy, do: [attack: 6]}
  whistle: {cost: 0, minion: {unit: terrier}}
items:
  firepot: {target: enemy, do: [damage: 20]}
  tonic: {between_battles: true, do: [heal: 10]}
  last_drop: {triggers: [{before: died, spend: 1, do: [heal: 9]}]}
relics:
  dumbbell: {options: {rest: {train: [max_hp: 5]}}}
modifiers:
  thick_hides: {triggers: [{when: battle_start, do: [{armor: 5, to: foes}]}]}
units:
  sexton:
    hp: 30
    max_hp: 90
    gold: 200
    relics: [dumbbell]
    items: [firepot, tonic, last_drop]
    deck: [dig_up, light_up, bone_spear, jab, jab]
  ghoul: {hp: 30, keywords: {plated: 1}, moves: {claw: [attack: 1]}}
  terrier: {hp: 10, autonomous: true, moves: {nip: [{attack: 4, to: foes.first}]}}
encounters:
  crypt:
    player: sexton
    enemies: [ghoul, ghoul]
    rules: {shuffle: false}
    rewards:
      cards: [jab, light_up, dig_up]
      offers: {purse: [gold: 50], relish: [gain_item: firepot]}
  bare_field: {player: {hp: 30, deck: [jab]}, allies: [terrier], enemies: [ghoul]}
  doom: {player: {hp: 1, items: [tonic]}, enemies: [ghoul]}
  ambush: {enemies: [ghoul], rewards: false}
  vigil:
    player: {unit: sexton, deck: [dig_up, light_up, whistle, whistle]}
    opponent: {unit: sexton, name: Verger, items: [tonic]}
    rules: {lanes: 3, shuffle: false}
stops:
  treasure: {symbol: "*", events: [chest]}
events:
  chest:
    options:
      open: {do: [fight: ambush], next: hoard}
  hoard: {options: {take: [gain_item: random, gain_item: random, favour: 2]}}
campaigns:
  journey:
    player: sexton
    levels: [thick_hides]
    shop: {cards: 1, relics: 0, items: 2, options: {blessing: {price: 10, do: [favour: 1]}}}
    acts: [floors: [battles: crypt, treasure, rest, shop, bosses: ambush]]
