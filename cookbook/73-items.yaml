# Items
# An item is used once, for free. One with no `do` works through its triggers.
items:
  firepot: {target: enemy, do: [damage: 20]}
  tonic: {between_battles: true, do: [heal: 10]}
  last_drop: {triggers: [{before: died, spend: 1, do: [heal: 9]}]}
scenarios:
  one is thrown, and another saves the hero:
    encounter:
      player: {hp: 5, max_hp: 50, items: [firepot, last_drop]}
      enemies: [bruiser]
    script:
      - item firepot enemy1
      - expect: {enemy1.hp: 30, energy: 3, forecast.hp_after: 9}
      - end
      - expect: {player.hp: 9, items: []}
