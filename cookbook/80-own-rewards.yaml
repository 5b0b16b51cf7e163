# Rewards of your own
# Each of the three usual offers can be turned off. `rewards: false` turns off the whole choice.
encounters:
  toll_gate:
    player: {hp: 50, deck: [jab]}
    enemies: [{hp: 1}]
    rewards: {discount: false, offers: {takings: [gold: 50], bandages: [heal: 10]}}
scenarios:
  an offer is taken by its id:
    encounter: toll_gate
    script: [play jab enemy1, choose takings, expect: {gold: 50}]
