# Pools go by tag, so an encounter or an event with an act's tags joins that act.
campaigns:
  long_harvest:
    name: The Long Harvest
    description: Nobody goes home until it is all in.
    heroes:
      reaper: reaper_pool
      lamplighter: lamplighter_pool
      poacher: poacher_pool
    levels:
      [short_measure, thick_hedges, damp_straw, old_grudges, in_debt,
       dear_bread, hard_masters, thin_blood, drawing_in, black_frost]
    drops:
      battle: {gold: [12, 20], item_chance: 25}
      elite: {gold: [25, 35], relics: 1, item_chance: 40}
      boss: {gold: [60, 80], relics: 1, from: {tags: boss}, offer: 3}
    shop: {cards: 3, items: 2, prices: {common: 60, uncommon: 80, rare: 110}, relic_markup: 30}
    acts:
      - name: The Stubble
        description: The corn is cut, and what lived in it has nowhere left to hide.
        battles: {tags: [act1, battle], without: opener}
        elites: {tags: [act1, elite]}
        bosses: {tags: [act1, boss]}
        events: {tags: act1}
        floors:
          - battles: threshing_field
          - boon
          - {stops: [battle, battle], battles: {tags: [act1, opener]}}
          - {stops: [event, event, battle], battles: {tags: [act1, opener]}}
          - {stops: [battle, battle, battle, shop], width: [3, 4]}
          - {stops: [event, rest, battle, event], width: [3, 4]}
          - [elite, battle, elite]
          - {stops: [shop, event, rest, treasure], width: [3, 4]}
          - [battle, elite, battle]
          - [rest, rest]
          - boss

      - name: The Mill
        backdrop: marsh
        description: Everything that was gathered comes here to be weighed.
        heal: 35
        battles: {tags: [act2, battle], without: opener}
        elites: {tags: [act2, elite]}
        bosses: {tags: [act2, boss]}
        events: {tags: act2}
        floors:
          - {stops: [battle, battle, battle], width: [2, 3], battles: {tags: [act2, opener]}}
          - {stops: [event, shop, battle], battles: {tags: [act2, opener]}}
          - {stops: [battle, battle, battle, event], width: [3, 4]}
          - [elite, battle, event]
          - {stops: [rest, event, shop, treasure], width: [3, 4]}
          - [battle, elite, battle]
          - {stops: [elite, battle, event, shop], width: [3, 4]}
          - [rest, rest]
          - boss

      - name: The Winter
        backdrop: snow
        description: The barns are shut, and something has been left outside.
        heal: 20
        battles: {tags: [act3, battle], without: opener}
        elites: {tags: [act3, elite]}
        bosses: {tags: [act3, boss]}
        events: {tags: act3}
        floors:
          - {stops: [battle, battle, battle], width: [2, 3], battles: {tags: [act3, opener]}}
          - [event, event]
          - {stops: [battle, battle, elite, shop], width: [3, 4]}
          - {stops: [rest, event, battle, battle], width: [3, 4]}
          - [elite, battle, elite]
          - {stops: [shop, event, rest, treasure], width: [3, 4]}
          - {stops: [battle, battle, elite], width: [2, 3]}
          - [rest, shop]
          - boss

  short_harvest:
    name: A Short Harvest
    description: Three fields to clear before dark.
    player: reaper
    encounters: [threshing_field, windrow, last_stook]
