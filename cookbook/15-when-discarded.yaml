# Answer being discarded
# With `of: this`, a card hears what happens to it, wherever it has gone.
cards:
  loose_page:
    tags: [unplayable]
    triggers:
      - {when: card_discarded, of: this, do: [draw: 2]}
  toss: {cost: 0, do: [discard: 1]}
scenarios:
  a discard by a card draws two:
    encounter:
      player: {hp: 50, deck: [toss, loose_page, loose_page, jab, brace, nick, nick]}
      enemies: [post]
      rules: {starting_hand: 3, draw_per_turn: 0}
    script:
      - play toss
      - choose loose_page
      - expect: {hand: [loose_page, jab, brace]}
      - end
      - expect: {draw_pile: [nick, nick]}
