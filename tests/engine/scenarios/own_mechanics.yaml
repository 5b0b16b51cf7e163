# The edges of keywords, resources, items, zones and lanes. The cookbook has their plain uses.
keywords:
  siphon:
    params: {share: 1}
    do: [{damage: n, to: target, as: sip}, heal: sip.hp_lost * share]
  double_siphon: {do: [{siphon: n, share: 2}]}
resources:
  embers: {max: 5}
  streak: {lasts: turn, start: 1}
  renown: {lasts: run}
zones:
  pouch: {slots: 1}
cards:
  own_sip: {cost: 0, target: enemy, do: [double_siphon: 3]}
  own_stoke: {cost: 0, do: [embers: 4, streak: 1, renown: 1]}
  own_blaze: {cost: {embers: x}, target: enemy, do: [attack: 2 * x]}
  own_bleed: {cost: {hp: 3}}
  own_stow: {cost: 0, do: [{add_card: own_bleed, pile: pouch}]}
  own_forage: {cost: 0, do: [gain_item: own_salve]}
  own_shove: {cost: 0, target: enemy, do: [{move_unit: target, place: 2}]}
  own_finish: {cost: 0, target: enemy, do: [attack: 99]}
items:
  own_salve: {between_battles: true, do: [heal: 5]}
  own_dart: {target: enemy, do: [damage: 4]}
relics:
  own_seal: {triggers: [{before: siphon, limit: 1, do: [cancel: true]}]}
  own_flue:
    hooks: {embers_gained: {add: -1}, x_value: {add: 2}}
    triggers: [{when: embers_spent, do: [armor: event.amount]}]
  own_rack: {hooks: {pouch_slots: {add: 1}}}
  own_bark: {hooks: {damage_taken: {of: foes, multiply: 2, if: item.exists}}}
  own_luck: {hooks: {item_chance: {at_least: 100}, relics_dropped: {add: 1}}}
  own_charm:
    rarity: special
    triggers: [{before: card_obtained, do: [cancel: true]}, {when: reward_taken, do: [gold: 1]}]
scenarios:
  keywords use each other, with a parameter and the caller's target, and can be cancelled:
    encounter:
      player: {hp: 20, max_hp: 50, relics: [own_seal], deck: {own_sip: 2}}
      enemies: [{hp: 30}, {hp: 30}]
    script:
      - play own_sip enemy2
      - expect: {enemy2.hp: 30, player.hp: 20}
      - play own_sip enemy2
      - expect: {enemy1.hp: 30, enemy2.hp: 27, player.hp: 26}

  a resource is hooked and capped, and x spends all of it:
    encounter:
      player: {hp: 20, relics: [own_flue], deck: [own_stoke, own_stoke, own_blaze]}
      enemies: [{hp: 30}]
    script:
      - play own_stoke
      - expect: {embers: 3}
      - play own_stoke
      - play own_blaze enemy1
      - expect: {embers: 0, player.armor: 5, enemy1.hp: 16, energy: 3}

  each resource lasts as long as it says:
    campaign:
      player: {hp: 20, deck: [own_stoke, own_finish]}
      encounters: [enemies: [{hp: 30}], enemies: [{hp: 30}]]
    script:
      - play own_stoke
      - expect: {embers: 4, streak: 2, renown: 1}
      - end
      - expect: {embers: 4, streak: 1}
      - play own_finish enemy1
      - choose skip
      - expect: {embers: 0, renown: 1}

  the last HP cannot be paid:
    encounter: {player: {hp: 3, deck: [own_bleed]}, enemies: [{hp: 30}]}
    script: [{refuse: play own_bleed, because: resource}]

  a card that finds its zone full is discarded:
    encounter: {player: {hp: 20, relics: [own_rack], deck: {own_stow: 3}}, enemies: [{hp: 30}]}
    script:
      - play own_stow
      - play own_stow
      - play own_stow
      - expect: {pouch.count: 2, discard_pile.where(it.id == 'own_bleed').count: 1}

  with full slots the player leaves an item, which may be the new one:
    encounter:
      player: {hp: 20, item_slots: 1, items: [own_dart], deck: {own_forage: 2}}
      enemies: [{hp: 30}]
    script:
      - play own_forage
      - choose own_salve
      - expect: {items: [own_dart]}
      - play own_forage
      - choose own_dart
      - expect: {items: [own_salve]}

  an item is not a card play, and a hook can tell it from one:
    encounter: {player: {hp: 20, relics: [own_bark], items: [own_dart]}, enemies: [{hp: 30}]}
    script:
      - {refuse: item own_dart player, because: target}
      - item own_dart enemy1
      - expect: {enemy1.hp: 22, this_turn.cards_played: 0}
      - {refuse: item own_dart enemy1, because: not_in_hand}

  moving to a full lane swaps, and a death leaves a gap:
    encounter:
      player: {hp: 20, deck: [own_shove, own_finish]}
      enemies: [{hp: 30}, {hp: 30}, {hp: 30, place: 4}]
      rules: {lanes: 4}
    script:
      - play own_shove enemy3
      - expect: {enemy3.place: 2, enemy2.place: 4, enemy2.adjacent.count: 0}
      - play own_finish enemy1
      - expect: {enemy3.place: 2, enemy3.left.alive: false}

  hooks reach the drops, and a card can be kept out of the deck:
    campaign:
      player: {hp: 20, relics: [own_luck, own_charm], deck: [own_finish]}
      relics: [own_rack]
      items: [own_dart]
      drops: {battle: {gold: 0}}
      acts: [floors: [battles: [{enemies: [{hp: 30}], rewards: {cards: [own_sip]}}], rest]]
    script:
      - play own_finish enemy1
      - choose card own_sip
      - expect: {items: [own_dart], relics: [own_luck, own_charm, own_rack], deck: [own_finish], gold: 1}
