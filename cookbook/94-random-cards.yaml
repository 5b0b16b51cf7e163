# Random cards from a pool
# `pool.hero` is the hero's reward pool, `pool.heroes` joins those of all heroes, and `pool.all` is every card.
cards:
  great_maul: {cost: 2, rarity: rare, tags: [attack, maul], target: enemy, do: [attack: 20]}
  lucky_dip:
    cost: 0
    do: [{add_card: "pool.all.where(it.tag.maul and it.rarity == 'rare')", pile: hand}]
  swap: {cost: 0, do: [{transform: 1, from: hand, into: pool.hero}]}
scenarios:
  each draws from its own list:
    encounter:
      player: {hp: 50, deck: [swap, bleed, lucky_dip]}
      enemies: [post]
      rewards: {cards: [brace], offer: 1}
    script: [play swap, choose bleed, play lucky_dip, expect: {hand: [brace, great_maul]}]
