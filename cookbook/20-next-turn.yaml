# Gain energy and a card next turn
cards:
  early_night:
    cost: 1
    do:
      - {delay: 1, at: turn_start, do: [energy: 2, draw: 1]}
scenarios:
  it pays out once, next turn:
    encounter: {player: {hp: 50, deck: {early_night: 1, jab: 15}}, enemies: [post]}
    script:
      - play early_night
      - end
      - expect: {energy: 5, count(hand): 6}
      - end
      - expect: {energy: 3, count(hand): 5}
