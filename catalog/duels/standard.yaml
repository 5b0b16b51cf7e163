# Standard: a duel of ramping mana and built decks. The rules are in docs/duels.md.
rulesets:
  standard:
    description: Thirty life each, mana that grows every turn, and cards before combat.
    energy_name: mana
    hero:
      hp: 30
      deck: standard_first
      # `before`, so that an attack opens the combat step even if a trap then cancels it.
      triggers: [{before: attacks, of: team, do: [apply: combat_step]}]
      # This makes up for going second.
      hooks: {energy_gained: {add: 1, if: self != player and turn <= 6}}
    rules:
      starting_hand: 4
      mulligan: true
      draw_per_turn: 1
      draw_on_first_turn: true
      hand_max: 10
      overdraw: burn
      empty_deck: lose
      discard_hand: false
      energy_mode: ramp
      energy_cap: 10
      max_units: 7
    decks: {harvest_mob: standard_first, churchyard: standard_second}
    deck_rules: {least: 30, most: 40, copies: 3, by_rarity: {rare: 2, legendary: 1}}
    cards:
      [harvest_mouse, stoat, march_hare, mother_of_mice, crow_starver, hayward, morris_side,
       lord_of_the_harvest, rick_fire, scrumpy, largesse, parliament_of_rooks, soul_cake,
       bagging_hook, antler_crown, passing_bell, man_trap,
       night_watchman, herb_wife, bone_setter, parish_bull, sexton, church_grim, widow_winter,
       poultice, book_and_candle, turned_out, short_drop, killing_frost, lammas_flood,
       graveyard_cough, grave_spade, candlemas, scolds_bridle]

decks:
  # The Harvest Mob fills the board early, makes it all stronger, and finishes with fire.
  standard_first:
    harvest_mouse: 1
    stoat: 3
    march_hare: 3
    mother_of_mice: 3
    crow_starver: 2
    hayward: 3
    morris_side: 2
    lord_of_the_harvest: 1
    rick_fire: 2
    scrumpy: 1
    largesse: 2
    parliament_of_rooks: 1
    soul_cake: 1
    bagging_hook: 2
    antler_crown: 1
    passing_bell: 1
    man_trap: 1
  # The Churchyard stands watch, mends its wounds, clears the field, and wins late.
  standard_second:
    night_watchman: 3
    herb_wife: 3
    bone_setter: 2
    parish_bull: 2
    sexton: 2
    church_grim: 2
    widow_winter: 1
    poultice: 3
    book_and_candle: 1
    turned_out: 1
    short_drop: 1
    killing_frost: 2
    lammas_flood: 1
    graveyard_cough: 1
    grave_spade: 2
    candlemas: 2
    scolds_bridle: 1

statuses:
  combat_step:
    kind: neutral
    max_stacks: 1
    decay: turn_end
    hooks: {can_play: {deny: true}}
  vigil:
    kind: buff
    max_stacks: 1
    hooks: {can_be_attacked: {of: allies, deny: not subject.status.vigil}}
  pot_valiant:
    kind: buff
    hooks: {attack: {add: stacks}}
