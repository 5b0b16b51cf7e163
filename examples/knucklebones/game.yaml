# Knucklebones: your deck is dice. Each is rolled as it is drawn. Keep up to five, and they
# are scored as the turn ends.
# A scoring hand in a zone, a resource that lasts a turn, and a hidden variable.
#   gcs play knucklebones --bare --content examples/knucklebones
zones:
  tray: {slots: 5, help: Up to 5 dice wait here to be scored as your turn ends.}

resources:
  nudges:
    singular: Nudge
    lasts: turn
    start: 1
    help: You have 1 each turn, for changing your dice.
  scores: {hidden: true}

keywords:
  die:
    text: Die ({n} sides)
    help: It is rolled as you draw it. Playing it puts it in your Tray.
    tags: [die]
    triggers:
      - when: [card_dealt, card_drawn]
        of: this
        do: [{modify: this, set: {pips: "roll(1, n)"}, lasts: turn}]
  score:
    help: >-
      Empty your Tray, and deal its total pips times its largest set of equal dice.
      Five different dice count as a set of 3.
    do:
      - attack: >-
          tray.sum(it.value.pips)
          * (3 if tray.different(it.value.pips) == 5 else tray.most_alike(it.value.pips))
      - {move_card: all, from: tray, pile: discard}
      - scores: 1

cards:
  bone: &die
    cost: 1
    rarity: starter
    keywords: {die: 6}
    values: {pips: 1}
    text: Shows {pips}.
    do: [&keep {move_card: this, pile: tray}]
  pebble:
    <<: *die
    cost: 0
    rarity: common
    keywords: {die: 3}
  horn_die:
    <<: *die
    rarity: common
    text: Shows {pips}. Gain that much armor.
    do: [armor: pips, *keep]
  glass_die:
    <<: *die
    rarity: rare
    keywords: {die: 12}

  breathe_on_it:
    cost: {nudges: 1}
    rarity: starter
    tags: [innate, retain]
    text: Roll a die in your hand again. You keep this card.
    do:
      - {modify: 1, from: hand.where(it.tag.die), set: {pips: "roll(1, 6)"}, lasts: turn}
      - move_card: this
  hedge_your_bets:
    cost: 1
    rarity: starter
    values: {base: 3}
    upgrade: {values: {base: 6}}
    do: [armor: base + 2 * tray.count]
  shave_an_edge:
    cost: {nudges: 1}
    rarity: uncommon
    do: [{modify: 1, from: tray, add: {pips: 1}, lasts: turn}, draw: 1]
  chipped_die:
    <<: *die
    rarity: special
    keywords: {die: 1}

relics:
  dice_box:
    rarity: starter
    triggers: [{when: turn_end, if: tray.count > 0, do: [{score: 1, to: foes.first}]}]
  lucky_sleeve:
    triggers: [{when: turn_start, do: [nudges: 1]}]
  leather_cup:
    triggers: [{when: score, do: [armor: 3]}]

units:
  drifter:
    description: Owns a coat and some dice, and has bet the coat.
    hp: 45
    relics: [dice_box]
    deck: {breathe_on_it: 1, bone: 8, hedge_your_bets: 3}
  potboy:
    hp: 45
    moves: {jostle: [attack: 5], slop: [attack: 8]}
  sharper:
    hp: 80
    moves:
      raise: [attack: 9]
      palm: {in_text: true, do: [attack: 4, {add_card: chipped_die, pile: draw}]}
  landlady:
    hp: 150
    text: Her Last Orders deals 2 more damage for each time that you have scored.
    moves:
      wipe_down: [armor: 10]
      slate: [attack: 8]
      last_orders: [attack: 8 + 2 * scores]

decks:
  winnings: [pebble, horn_die, glass_die, shave_an_edge]

x-inn: &inn
  rules: {energy_per_turn: 4, starting_hand: 6}
  rewards: {cards: winnings, discount: false, offers: {a_hot_meal: [heal: 12]}}

encounters:
  the_yard: {<<: *inn, enemies: [potboy]}
  the_snug: {<<: *inn, enemies: [sharper]}
  closing_time: {<<: *inn, enemies: [landlady]}

events:
  side_bet:
    description: A man by the door thinks little of your luck.
    options:
      play: {name: Play him for his cup, do: [fight: the_yard], next: the_cup}
      pass: {name: Go on in, do: []}
  the_cup:
    description: He hands it over without a word.
    options: {take: [gain_relic: leather_cup]}

campaigns:
  knucklebones:
    player: drifter
    acts:
      - name: The Inn
        floors: [battles: the_yard, events: side_bet, elites: the_snug, rest, bosses: closing_time]
