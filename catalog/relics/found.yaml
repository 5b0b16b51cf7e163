# Relics that any hero may find.
relics:
  horseshoe:
    description: Points up, or the luck runs out.
    triggers:
      - before: status_gained
        if: event.status.kind == 'debuff'
        limit: 1
        do: [cancel: true]
  hares_foot:
    name: Hare's Foot
    description: It flinches before you do.
    triggers:
      - when: damaged
        limit: 1
        do: [{delay: 1, at: turn_start, do: [armor: 8]}]
  tally_stick:
    description: One notch for every job.
    triggers:
      - when: card_played
        every: 9
        per: run
        do: [energy: 1]
  smock:
    description: Stitched so thick that it stands up alone.
    triggers:
      - when: turn_end
        if: count(hand) >= 3
        do: [armor: 3]
  gibbet:
    description: A warning to the others.
    triggers:
      - when: died
        of: foes
        do: [{damage: 6, to: foes}]
  dibber:
    description: The first hole is the deepest.
    hooks:
      attack_dealt: {add: 5, if: other.missing_hp == 0}
  poor_box:
    description: It fills for those who came through clean.
    triggers:
      - when: battle_won
        if: this_battle.hp_lost <= 5
        do: [gold: 15]
  honey_crock:
    description: Kept for the bad days.
    triggers:
      - when: battle_won
        if: self.hp <= self.max_hp / 2
        do: [heal: 8]
  bird_clapper:
    description: A child's job, and a loud one.
    triggers:
      - when: battle_start
        do: [{apply: weary, to: foes}]
      - when: summoned
        of: foes
        do: [{apply: weary, to: event.target}]
  hobnails:
    description: The first step is the sure one.
    triggers:
      - {when: battle_start, do: [armor: 7]}
  bacon_flitch:
    description: A slice a day, and it sees you through.
    triggers:
      - {when: obtained, do: [max_hp: 8]}
  warming_pan:
    description: Worth the carrying, come night.
    triggers:
      - {when: rested, do: [heal: 7]}
  market_basket:
    description: There is always room for an egg.
    hooks:
      item_slots: {add: 1}
      item_chance: {add: 25}
  crooked_sixpence:
    description: Everybody wants to be the one to take it off you.
    hooks:
      price: {multiply: 0.75}
  cockerel:
    description: He has you up before the others.
    triggers:
      - {when: battle_start, do: [draw: 2]}
  nettle_shirt:
    description: It is worse for them.
    triggers:
      - {when: attacked, do: [{damage: 2, to: event.source}]}

  riddle:
    description: The good grain falls through.
    rarity: uncommon
    triggers:
      - when: card_drawn
        if: event.card.tag.nuisance or event.card.tag.curse
        do: [armor: 3, draw: 1]
  hagstone:
    description: Look through the hole, and there it is.
    rarity: uncommon
    triggers:
      - when: battle_start
        do: [{move_card: 1, from: draw_pile}]
  ox_yoke:
    description: Made for heavy work.
    rarity: uncommon
    triggers:
      - when: card_played
        if: event.amount >= 2
        do: [armor: 4]
  curfew_bell:
    description: It puts a spring in the slowest step.
    rarity: uncommon
    hooks:
      energy_gained: {add: 1, if: turn >= 5}
  poachers_pocket:
    name: Poacher's Pocket
    description: Room for one more.
    rarity: uncommon
    triggers:
      - when: turn_end
        do: [{modify: hand.where(not it.tag.retain).highest(it.cost), tag: retain, lasts: turn}]
  witch_bottle:
    description: Pins, hair, and return to sender.
    rarity: uncommon
    triggers:
      - when: status_gained
        if: event.status.kind == 'debuff'
        do: [{damage: 7, to: foes}]
  plough_penny:
    description: Turned up again, as it does every year.
    rarity: uncommon
    triggers:
      - when: shuffled
        do: [{upgrade: 2, from: deck.where(it.upgradable), pick: random}]
  thatchers_needle:
    name: Thatcher's Needle
    description: What you do not spend goes into the roof.
    rarity: uncommon
    triggers:
      - {when: turn_end, do: [armor: 3 * energy]}
  spade_guinea:
    description: It likes company.
    rarity: uncommon
    triggers:
      - {when: battle_start, if: gold >= 100, do: [{apply: brawn, stacks: 2}]}
  still_room_key:
    name: Still-Room Key
    description: Everything on those shelves is stronger than its label.
    rarity: uncommon
    triggers:
      - {when: obtained, do: [gain_item: random]}
      - {when: item_used, do: [heal: 5]}
  dew_bit:
    description: The meal before breakfast.
    rarity: uncommon
    triggers:
      - {when: card_played, if: count(hand) == 0, limit: 1, per: turn, do: [draw: 2]}
  mole_spade:
    description: Every camp has something under it.
    rarity: uncommon
    options:
      rest:
        dig: {name: Dig, do: [gain_relic: random]}
  pedlars_licence:
    name: Pedlar's Licence
    description: It is made out to somebody else.
    rarity: uncommon
    options:
      reward:
        sell: {name: Sell Up, do: [gold: 35]}
  wren_feather:
    description: The smallest bird flew highest, by riding on the eagle.
    rarity: uncommon
    triggers:
      - {when: card_played, if: event.amount == 0, do: [{damage: 2, to: foes.lowest(it.hp)}]}

  oak_apple:
    description: The tree has had worse.
    rarity: rare
    hooks:
      hp_lost: {at_most: 10}
  empty_bowl:
    description: Hunger is a hard master, and gets a lot done.
    rarity: rare
    hooks:
      energy_gained: {add: 1, if: self.hp <= self.max_hp / 2}
  barleycorn:
    description: They ploughed him in, and up he came.
    rarity: rare
    triggers:
      - before: died
        limit: 1
        per: run
        do: [heal: 20, remove: debuffs]
  quern:
    description: Slowly, and very fine.
    rarity: rare
    triggers:
      - when: battle_won
        every: 2
        per: run
        do: [{upgrade: 1, from: deck.where(it.upgradable), pick: random, lasts: run}]
  double_yolk:
    description: A good start to the day.
    rarity: rare
    triggers:
      - when: card_played
        if: not event.card.tag.power
        limit: 1
        do: [replay: event.card]
  scratch_dial:
    description: It counts only the hours that you had to spare.
    rarity: rare
    hooks:
      energy_reset: {deny: true}
  kern_baby:
    description: She is hung over the hearth, and sees to things.
    rarity: rare
    triggers:
      - {when: card_played, if: event.card.tag.power, do: [energy: 1, armor: 4]}
  thunderstone:
    description: It fell once, and remembers how.
    rarity: rare
    triggers:
      - {when: turn_end, every: 3, do: [{damage: 14, to: foes}]}
  wassail_bowl:
    description: It goes round after every job.
    rarity: rare
    triggers:
      - {when: battle_won, do: [heal: 4]}
