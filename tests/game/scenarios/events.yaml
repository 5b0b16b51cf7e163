# The hero here is a plain one, so that these hold whatever becomes of the real heroes' numbers.
x-hand: &hand {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, flail]}
x-wretch: &wretch {hp: 3, max_hp: 60, deck: [swathe]}

scenarios:
  the farmer pays in advance, and writes it down:
    event: next_years_hands
    hero: *hand
    script:
      - choose sign
      - expect: {gold: 220, deck: [swathe, swathe, hunker, flail, arrears], options: [leave]}
      - choose leave
      - expect: {stage: victory}

  the farmer will not work a wretch to death:
    event: next_years_hands
    hero: *wretch
    script:
      - expect: {options: [sign, leave]}
      - {refuse: choose labour, because: choice}

  the knife grinder upgrades the chosen card for blood:
    event: knife_grinder
    hero: *hand
    script:
      - choose bleed
      - choose flail
      - expect: {player.hp: 22, gold: 100, deck: [swathe, swathe, hunker, flail+]}

  the knife grinder upgrades two cards of her choosing for gold:
    event: knife_grinder
    hero: *hand
    script:
      - choose pay
      - expect: {player.hp: 30, gold: 50, count(deck.where(it.upgradable)): 2}

  the rag tree takes a card, and a little more:
    event: rag_tree
    hero: *hand
    script:
      - choose tie
      - choose hunker
      - expect: {player.max_hp: 56, deck: [swathe, swathe, flail]}

  the rag tree's water holds what others left:
    event: rag_tree
    hero: *hand
    script:
      - choose drink
      - expect: {player.hp: 56, player.max_hp: 66, deck.last.id: ague}

  the long barrow gives more the deeper you go:
    event: long_barrow
    hero: *hand
    script:
      - choose dig
      - expect: {player.hp: 27, gold: 120, options: [crawl, leave]}
      - choose crawl
      - expect: {17 <= player.hp <= 25: true, gold: 155, options: [rob, leave]}
      - choose rob
      - expect: {count(relics): 1, deck.last.id: stone_in_the_boot}

  the long barrow lets you keep what you have and go:
    event: long_barrow
    hero: *hand
    script:
      - choose dig
      - choose leave
      - expect: {gold: 120, relics: [], options: [leave]}

  the bees sting whoever tells them, and then pay:
    event: telling_the_bees
    hero: *hand
    script:
      - choose tell
      - expect: {player.hp: 16, count(relics): 1}

  the bees' honey is there for someone with no gold to leave:
    event: telling_the_bees
    hero: *wretch
    script:
      - expect: {options: [rob]}
      - choose rob
      - expect: {player.hp: 21, gold: 0}

  eating for the sin-eater earns a relic and a curse:
    event: sin_eater
    hero: *hand
    script:
      - choose eat
      - expect: {count(relics): 1, deck.last.id: ill_wish}

  the sin-eater swallows a curse for a fee:
    event: sin_eater
    hero: {hp: 30, gold: 40, deck: [swathe, ague]}
    script:
      - choose confess
      - choose ague
      - expect: {gold: 0, deck: [swathe]}

  the tithe clerk takes half, and strikes out every curse:
    event: tithe_clerk
    hero: {hp: 30, gold: 101, deck: [arrears, swathe, ague]}
    script:
      - expect: {options: [coin, run]}
      - choose coin
      - expect: {gold: 51, deck: [swathe]}

  the tithe clerk takes only what was earned:
    event: tithe_clerk
    hero: {hp: 30, deck: [swathe, flail, ague, glean]}
    script:
      - choose kind
      - expect: {options: [flail, glean]}
      - choose glean
      - expect: {deck: [swathe, flail, ague]}

  nobody passes the tithe clerk for nothing:
    event: tithe_clerk
    hero: *wretch
    script:
      - expect: {options: [run]}
      - choose run
      - expect: {deck: [swathe, arrears]}

  the grafter copies a card, upgrade and all:
    event: grafting_knife
    hero: {hp: 60, deck: [swathe, flail+]}
    script:
      - choose graft
      - choose flail+
      - expect: {player.max_hp: 54, deck: [swathe, flail+, flail+]}

  the grafter prunes without asking:
    event: grafting_knife
    hero: *hand
    script:
      - choose prune
      - expect: {player.max_hp: 65, count(deck): 2}

  the cold table fills you up, and keeps some of you:
    event: cold_table
    hero: *wretch
    script:
      - choose feast
      - expect: {player.hp: 52, player.max_hp: 52}

  serving at the cold table hardens you:
    event: cold_table
    hero: *hand
    script:
      - choose serve
      - expect: {player.hp: 25, player.max_hp: 67}

  the pedlar's knack lightens a card in the next battle:
    hero: {hp: 30, deck: [swathe, hunker]}
    campaign:
      player: reaper
      acts:
        - floors: [events: snowed_in_pedlar, battles: [enemies: [hp: 50]]]
    script:
      - choose dig
      - choose swathe
      - choose leave
      - choose battle
      - play swathe enemy1
      - expect: {player.hp: 15, energy: 3}

  the pedlar's pack comes with the cold:
    event: snowed_in_pedlar
    hero: *wretch
    script:
      - choose rob
      - expect: {gold: 40, count(relics): 1, deck: [swathe, ague, ague]}

  the widow gives a rare card:
    event: farmers_widow
    hero: {unit: reaper, gold: 100}
    script:
      - choose tool
      - choose 1
      - expect: {deck.last.rarity: rare}

  the foreman takes two cards:
    event: the_foreman
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose lighten
      - choose hunker slay
      - expect: {deck: [swathe, swathe]}

  the cunning woman fills the pack:
    event: cunning_woman
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose bottles
      - expect: {count(items): 3}

  the chest gives a choice, for blood:
    event: parish_chest
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose rummage
      - expect: {count(options): 3}
      - choose 1
      - expect: {player.hp: 24, count(relics): 1}

  the crock holds coins:
    event: crock_in_the_thatch
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose coins
      - expect: {gold: 210}

  the second parcel is cursed:
    event: carriers_cart
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose both
      - expect: {count(relics): 2, deck.last.id: ill_wish}

  the smith makes a card cheaper:
    event: smith_at_the_ford
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose lighten
      - choose hunker
      - expect: {gold: 45, deck.sum(it.current_cost): 2}

  the apothecary pays in kind:
    event: apothecarys_gig
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose lift
      - expect: {player.hp: 22, items.last.id: dumb_cake}

  the dame teaches a card:
    event: dame_school
    hero: {unit: reaper, gold: 100}
    script:
      - choose learn
      - choose 1
      - expect: {count(deck): 11}

  the poke costs the same whatever is in it:
    event: pig_in_a_poke
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose buy
      - expect: {gold: 55, count(relics) == 1 or player.hp == 26: true}

  the ox is worth its price:
    event: frost_fair
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - choose ox
      - expect: {gold: 70, player.hp: 55}

  the first foot needs something to bring:
    event: first_foot
    hero: {hp: 30, max_hp: 60, gold: 100, deck: [swathe, swathe, hunker, slay]}
    script:
      - {refuse: choose bread, because: choice}
      - choose money
      - expect: {gold: 40, count(relics): 1}
