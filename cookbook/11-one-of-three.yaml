# Choose one of three random rare cards
# `pool.ID` is new copies of a deck's cards.
cards:
  pedlars_pack:
    cost: 1
    do:
      - move_card: 1
        from: pool.wares.where(it.rarity == 'rare')
        offer: 3
        as: found
      - {modify: found.cards, set: {cost: 0}, lasts: turn}
  gold_axe: {cost: 3, rarity: rare, target: enemy, do: [attack: 20]}
  gold_helm: {cost: 3, rarity: rare, do: [armor: 20]}
  gold_cup: {cost: 3, rarity: rare, do: [heal: 20]}
decks:
  wares: [gold_axe, gold_helm, gold_cup, jab]
scenarios:
  the card found is free for one turn:
    encounter: {player: {hp: 50, deck: [pedlars_pack]}, enemies: [post]}
    script:
      - play pedlars_pack
      - refuse: choose jab
      - choose gold_axe
      - play gold_axe enemy1
      - expect: {energy: 2}
      - end
      - play gold_axe enemy1
      - expect: {energy: 0, enemy1.hp: 10}
