# Sorcery: a small duel of minions, enchantments and rituals. The rules are in docs/duels.md.
rulesets:
  sorcery:
    description: Twenty life each, five minions a side, and magic that is never lost.
    energy_name: magic
    hero:
      hp: 20
      deck: sorcery_default
      triggers: [{when: battle_start, do: [energy: 3]}]
    rules:
      starting_hand: 5
      draw_per_turn: 1
      draw_on_first_turn: true
      hand_max: 5
      overdraw: stop
      empty_deck: nothing
      discard_hand: false
      energy_per_turn: 1
      energy_mode: carry
      max_units: 5
      deaths: one_by_one
      minions_keep_stats: true
    cards: sorcery_default
    decks:
      a_bit_of_everything: sorcery_default
      summoners:
        {air_elemental: 4, apprentice_summoner: 4, master_summoner: 3, bone_golem: 3, potion_seller: 2,
         aura_of_power: 2, dark_ritual: 2}
      heavy_hitters:
        {earth_elemental: 5, fire_elemental: 4, novice_pyromancer: 2, giant_strength: 3, enrage: 2,
         blizzard: 2, banish: 1, dark_ritual: 1}

decks:
  sorcery_default:
    air_elemental: 3
    earth_elemental: 2
    bone_golem: 2
    fire_elemental: 2
    potion_seller: 1
    novice_pyromancer: 2
    apprentice_summoner: 2
    master_summoner: 1
    banish: 1
    unsummon: 1
    recharge: 1
    disenchant: 1
    raise_dead: 1
    blizzard: 1
    giant_strength: 2
    enrage: 1
    haste: 1
    magic_fatigue: 1
    silence: 1
    dark_ritual: 1
    aura_of_power: 1
    standstill: 1

cards:
  air_elemental: {cost: 0, minion: {attack: 1, hp: 1}}
  earth_elemental: {cost: 3, minion: {attack: 4, hp: 4}}
  bone_golem:
    cost: 2
    minion:
      attack: 1
      hp: 3
      triggers:
        - when: left_play
          of: any
          if: event.card.type == 'minion'
          do: [{grow: self, attack: 1, hp: 1}]
  fire_elemental:
    cost: 2
    minion:
      attack: 2
      hp: 2
      triggers: [{when: summoned, of: foes, do: [{damage: 1, to: event.target}]}]
  potion_seller:
    cost: 2
    minion:
      attack: 1
      hp: 3
      triggers: [{when: turn_end, do: [{grow: minions, hp: 1}]}]
  novice_pyromancer:
    cost: 1
    minion:
      attack: 0
      hp: 1
      ability: {cost: 1, target: minion, do: [damage: 1]}
  apprentice_summoner:
    cost: 1
    minion:
      attack: 1
      hp: 1
      ability: {cost: 1, do: [summon: air_elemental]}
      hooks: {can_use: {deny: room == 0}}
  master_summoner:
    cost: 3
    minion:
      attack: 2
      hp: 3
      ability: {cost: 2, do: [{summon: air_elemental, count: 3}]}
      hooks: {can_use: {deny: room == 0}}

  banish:
    cost: 2
    target: minion_or_ritual
    text: Destroy a minion or a ritual.
    do: [destroy: target, discard: target_card]
  unsummon:
    cost: 1
    target: minion
    do: [move_card: target.card]
  recharge:
    cost: 1
    hooks: {can_play: {deny: not ritual.exists}}
    do: [{charge: ritual, amount: 3}]
  disenchant:
    cost: 1
    target: minion
    do: [discard: target.enchantments.last]
  raise_dead:
    cost: 1
    hooks: {can_play: {deny: count(graveyard) == 0 or room == 0}}
    do: [{field: graveyard.last, hp: 1}]
  blizzard:
    cost: 3
    do: [{damage: 2, to: all_minions}]

  giant_strength:
    cost: 1
    type: enchantment
    target: minion
    hooks: {attack: {add: 2}, max_hp: {add: 2}}
  enrage:
    cost: 2
    type: enchantment
    target: minion
    hooks: {attack: {multiply: 2}, max_hp: {multiply: 2}}
  haste:
    cost: 1
    type: enchantment
    target: minion
    hooks: {actions: {add: 1}}
  magic_fatigue:
    cost: 0
    type: enchantment
    target: minion
    hooks: {ability_cost: {add: 2}}
  silence:
    cost: 1
    type: enchantment
    target: minion
    hooks: {can_use: {deny: true}}

  dark_ritual:
    cost: 0
    type: ritual
    charges: 5
    triggers: [{when: turn_start, spend: 1, do: [energy: 1]}]
  aura_of_power:
    name: Aura of Power
    cost: 1
    type: ritual
    charges: 4
    triggers: [{when: summoned, of: allies, spend: 1, do: [{grow: event.target, attack: 1, hp: 1}]}]
  standstill:
    cost: 3
    type: ritual
    charges: 4
    triggers: [{when: summoned, of: any, spend: 2, do: [destroy: event.target]}]
