flowgraphs:
  weevil:
    description: Breeds each time that you shuffle. Finish them before your deck comes round.
    start: feed
    nodes:
      feed:
        random:
          - {goto: bore, weight: 3, max_repeats: 3}
          - {goto: spoil, max_repeats: 1}
      bore:
        do: [attack: 7]
      spoil:
        do: [attack: 3, add_card: chaff]
