format: 1
game:
  id: lockside
  title: Lockside
  menu: [continue, new_run: Cast off, daily, level, records, compendium, quit]
  words: {armor: fender}
  palette: {w: "#4488cc"}
pictures:
  wave: {palette: true, pixels: "w.w\n.w."}
backdrops:
  cut: {sky: [background, "#24465e"], marks: "~"}
keywords:
  sound:
    help: Look at the top {n} cards of your draw pile, and discard any of them.
    do: [{discard: any, from: draw_pile.take(n)}]
  tarred: {hooks: {damage_taken: {add: -n}}}
resources:
  coal: {max: 5}
  renown: {lasts: run}
zones:
  hold: {slots: 2, when_full: [exhaust: hold.first]}
cards:
  shovel: {cost: 0, picture: wave, meta: {sound: scrape.ogg}, do: [coal: 2, sound: 1]}
  stow: {cost: 1, do: [{add_card: keg, pile: hold}]}
  keg: {cost: 0, triggers: [{when: turn_end, in: hold, do: [{damage: 3, to: foes}]}]}
  ram:
    cost: {energy: 1, coal: 2}
    target: enemy
    values: {power: 10}
    upgrades: {heavy: {values: {power: 14}}, light: {cost: {coal: 2}}}
    do: [attack: power, renown: 1]
  pole: {cost: 1, target: enemy, do: [attack: 6], upgrade: {do: [attack: 9]}}
  deckhand: {cost: 0, minion: {attack: 2, hp: 3}}
items:
  flare: {target: enemy, do: [damage: 40]}
  tea: {between_battles: true, do: [heal: 5]}
relics:
  windlass: {heroes: bargee, options: {rest: {oil: [max_hp: 5]}}}
  token: {rarity: special}
modifiers:
  high_water: {triggers: [{when: battle_start, do: [{armor: 2, to: foes}]}]}
units:
  bargee:
    hp: 30
    max_hp: 40
    relics: [windlass]
    items: [flare, tea]
    deck: [shovel, stow, ram, pole, pole, pole, pole]
  swan: {hp: 20, keywords: {tarred: 1}, moves: {hiss: [attack: 4]}}
encounters:
  bottom_lock:
    backdrop: cut
    player: bargee
    enemies: [swan]
    rules: {shuffle: false}
    rewards:
      energy: {every: 2, draw: 1}
      discount: {upgrade: true, from: deck.where(it.id == 'pole')}
      offers: {toll: [gold: 30]}
  top_lock: {enemies: [swan], rules: {shuffle: false}, rewards: false}
  wharf:
    player: {hp: 9, deck: [deckhand]}
    opponent: {hp: 9, deck: [deckhand]}
    rules: {lanes: 3, shuffle: false}
stops:
  inn: {symbol: "&", events: [promise, reckoning]}
events:
  promise: {if: not self.relic.token, options: {swear: [gain_relic: token]}}
  reckoning: {urgent: true, if: self.relic.token, options: {pay: [gold: -10, renown: 2]}}
campaigns:
  upstream:
    player: bargee
    levels: [high_water]
    acts: [floors: [battles: bottom_lock, inn, inn, rest, bosses: top_lock]]
scenarios:
  coal pays for the ram, and the keg works in the hold:
    encounter: bottom_lock
    script:
      - play shovel
      - choose pole
      - play ram enemy1
      - play stow
      - expect: {enemy1.hp: 11, coal: 0, renown: 1, hold: [keg], forecast.hp_loss: 4}
      - end
      - expect: {enemy1.hp: 9}
  a level, an item, a reward of its own and a consequence:
    campaign: upstream
    level: 1
    script:
      - expect: {enemy1.armor: 2}
      - item flare enemy1
      - choose toll
      - choose inn
      - choose swear
      - choose leave
      - choose inn
      - expect: {options: [pay]}
