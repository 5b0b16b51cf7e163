# After each boss the player picks one of three of these. Each changes the run, at a price.
relics:
  tithe_horn:
    description: Most of what you earn is blown away.
    rarity: special
    tags: [boss]
    hooks:
      energy_gained: {add: 1, if: turn >= 2}
      gold_gained: {multiply: 0.25}
  hair_shirt:
    description: It keeps you moving. It keeps you from lying down.
    rarity: special
    tags: [boss]
    hooks:
      energy_gained: {add: 1}
      healing: {multiply: 0.5}
  borrowed_days:
    description: March had three from April, and you will pay them back too.
    rarity: special
    tags: [boss]
    hooks:
      energy_gained:
        - {add: 2, if: turn <= 2}
        - {add: -1, if: turn >= 7}
  bellwethers_bell:
    name: Bellwether's Bell
    description: Everyone follows you, whether you want them or not.
    rarity: special
    tags: [boss]
    hooks:
      draw_count: {add: 2}
    triggers:
      - {when: battle_start, do: [draw: 2, {apply: brawn, to: foes}]}
  horse_collar:
    description: You will pull more than you ever did, and not quickly.
    rarity: special
    tags: [boss]
    hooks:
      card_cost: {add: -1, if: card.cost >= 2}
      draw_count: {add: -1}
  lead_coffin:
    description: Nothing gets in. It is a little tight.
    rarity: special
    tags: [boss]
    hooks:
      armor_reset: {deny: true}
    triggers:
      - {when: obtained, do: [max_hp: -10]}
  parsons_glass:
    name: Parson's Glass
    description: It shows one thing very large.
    rarity: special
    tags: [boss]
    hooks:
      cards_offered: {add: -2}
    triggers:
      - when: obtained
        do: [{upgrade: 5, from: deck.where(it.upgradable), pick: random, lasts: run}]
      - {when: card_obtained, do: [{upgrade: event.card, lasts: run}]}
  bailiffs_inventory:
    name: Bailiff's Inventory
    description: He takes what you will not miss, and tells the shops.
    rarity: special
    tags: [boss]
    hooks:
      price: {multiply: 1.5}
    triggers:
      - {when: obtained, do: [{exhaust: 3, from: deck.where(it.rarity == 'starter'), lasts: run}]}
  hand_of_glory:
    name: Hand of Glory
    description: The whole house sleeps while it burns. So much for your good name.
    rarity: special
    tags: [boss]
    triggers:
      - {when: obtained, do: [{add_card: arrears, count: 2, lasts: run}]}
      - {when: battle_start, do: [{apply: snared, to: foes}]}
