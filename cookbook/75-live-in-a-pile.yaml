# A card that answers from the discard pile
cards:
  stray_cat:
    cost: 0
    do: [armor: 2]
    triggers: [{when: damaged, in: discard_pile, do: [move_card: this]}]
scenarios:
  it comes back when you are hurt:
    encounter:
      player: {hp: 50, deck: [stray_cat, bleed]}
      enemies: [post]
    script:
      - play stray_cat
      - play bleed
      - expect: {hand: [stray_cat]}
