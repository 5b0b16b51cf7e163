# Cards that nobody asks for. A `nuisance` comes from an enemy and lasts one battle.
cards:
  chaff:
    description: It gets into everything.
    rarity: special
    tags: [nuisance, unplayable, ethereal]
