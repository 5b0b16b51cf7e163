# End your turn after every twelfth card
units:
  curfew_bell:
    hp: 99
    triggers:
      - {when: card_played, of: foes, every: 12, do: [end_turn: true]}
scenarios:
  the twelfth card ends the turn:
    encounter: {player: {hp: 50, deck: {bleed: 12}}, enemies: [curfew_bell]}
    script: [play bleed, play bleed, play bleed, play bleed, play bleed, end,
             play bleed, play bleed, play bleed, play bleed, play bleed, end,
             play bleed, expect: {turn: 3}, play bleed, expect: {turn: 4}]
