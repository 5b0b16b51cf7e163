flowgraphs:
  ergot_dancer:
    description: Dances one step for each card that you play. Few, heavy cards are safest.
    start: share_the_loaf
    nodes:
      share_the_loaf:
        do: [attack: 13, {add_card: ergot, count: 2, pile: draw}]
        next: reel
      reel:
        in_text: true
        do: [{attack: 3, times: player.this_turn.cards_played}]
        next: whirl
      whirl:
        random:
          - {goto: reel, weight: 3, max_repeats: 2}
          - goto: share_the_loaf
