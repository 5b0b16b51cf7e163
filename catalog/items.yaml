items:
  elder_wine:
    description: For colds, and for Tuesdays.
    between_battles: true
    do: [heal: 12]
  horse_nail:
    description: One, well thrown.
    target: enemy
    do: [damage: 16]
  quicklime:
    description: Mind which way the wind is.
    do: [{damage: 9, to: foes}]
  goose_grease:
    description: Put on in October, and taken off in May.
    do: [armor: 13]
  strong_tea:
    description: The spoon stands up by itself.
    do: [energy: 2]
  pinch_of_snuff:
    name: Pinch of Snuff
    description: Everything is suddenly very clear.
    do: [draw: 3]
  poppy_head:
    description: They give it to babies, at harvest.
    do: [{apply: weary, stacks: 2, to: foes}]
  crab_apple:
    description: It takes the skin off.
    target: enemy
    do: [{apply: threshed, stacks: 5}]

  beef_dripping:
    description: On bread, with the jelly from the bottom.
    rarity: uncommon
    do: [{apply: brawn, stacks: 2}]
  lamp_oil:
    description: It need not go in a lamp.
    rarity: uncommon
    target: enemy
    do: [{apply: smoulder, stacks: 13}]
  bramble_cutting:
    description: It roots wherever it touches.
    rarity: uncommon
    do: [{apply: briar, stacks: 5}]
  dock_leaf:
    description: It grows beside whatever stung you.
    rarity: uncommon
    do: [remove: debuffs, exhaust: hand.where(it.tag.nuisance or it.tag.curse), draw: 2]
  dowsing_twig:
    description: It dips at what you were thinking of.
    rarity: uncommon
    do:
      - {move_card: 1, from: draw_pile, as: found}
      - {modify: found.cards, set: {cost: 0}, lasts: played}
  neats_foot_oil:
    name: Neat's-Foot Oil
    description: Work it well in.
    rarity: uncommon
    do: [upgrade: hand]

  birch_whistle:
    description: Everything stops, and looks round.
    rarity: rare
    target: enemy
    do: [apply: snared]
  dumb_cake:
    description: Baked in silence, and eaten walking backwards.
    rarity: rare
    between_battles: true
    do: [max_hp: 4]
  fern_seed:
    description: Nobody has ever seen it, which is how it works.
    rarity: rare
    do: [extra_turn: 1]
  caul:
    description: Whoever has it cannot drown, or anything else.
    rarity: rare
    triggers:
      - {before: died, spend: 1, do: [heal: 14]}
