# Put a discarded card on top of the draw pile
cards:
  second_thought:
    cost: 0
    do:
      - {move_card: 1, from: discard_pile, pile: draw, at: top}
scenarios:
  the chosen card goes on top:
    encounter: {player: {hp: 50, deck: {second_thought: 1, brace: 1, nick: 4}}, enemies: [post]}
    script:
      - play nick enemy1
      - play brace
      - play second_thought
      - choose brace
      - expect: {draw_pile: [brace, nick], discard_pile: [nick, second_thought]}
