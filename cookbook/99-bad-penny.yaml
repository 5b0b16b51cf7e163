# A curse that comes back if it is removed
cards:
  bad_penny:
    tags: [curse, unplayable]
    triggers: [{when: removed, do: [{add_card: bad_penny, lasts: run}]}]
events:
  wishing_well: {options: {throw: [{exhaust: deck.where(it.tag.curse), lasts: run}]}}
scenarios:
  it is in the deck again:
    event: wishing_well
    hero: {hp: 50, deck: [bad_penny, jab]}
    script: [choose throw, expect: {deck: [jab, bad_penny]}]
