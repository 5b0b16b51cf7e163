# Relics that change the run
# Whatever happens between battles runs as steps, so triggers hear it and hooks change it.
relics:
  purse: {triggers: [{when: obtained, do: [gold: 100]}]}
  grindstone:
    triggers:
      - {when: card_obtained, if: event.card.tag.attack, do: [{upgrade: event.card, lasts: run}]}
  guild_badge: {hooks: {price: {multiply: 0.5}, cards_offered: {add: 1}}}
  oath: {hooks: {can_choose: {deny: option == 'upgrade'}}}
events:
  peddlers_cart:
    options:
      take: [gain_relic: purse]
      buy: {price: 40, do: [{add_card: jab, lasts: run}]}
scenarios:
  a relic pays as it is obtained:
    event: peddlers_cart
    hero: {hp: 50, deck: [brace]}
    script: [choose take, expect: {gold: 100}]
  a card is bought at half price, and upgraded as it joins the deck:
    event: peddlers_cart
    hero: {hp: 50, gold: 25, deck: [brace], relics: [grindstone, guild_badge]}
    script: [choose buy, expect: {gold: 5, deck: [brace, jab+]}]
