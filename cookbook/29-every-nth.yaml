# Count cards, in a turn or across battles
relics:
  drumstick:
    triggers:
      - {when: card_played, if: event.card.tag.attack, every: 3, per: turn, do: [apply: strength]}
  tally_stick:
    triggers:
      - {when: card_played, every: 10, per: run, do: [draw: 1]}
scenarios:
  the count of attacks starts again each turn:
    encounter: {player: {hp: 50, relics: [drumstick], deck: {nick: 5}}, enemies: [post]}
    script:
      - play nick enemy1
      - play nick enemy1
      - end
      - play nick enemy1
      - play nick enemy1
      - expect: {player.status.strength: 0}
      - play nick enemy1
      - expect: {player.status.strength: 1}
  the count of cards carries into the next battle:
    campaign:
      player: {hp: 50, relics: [tally_stick], deck: {bleed: 4, nick: 4}}
      encounters: [{enemies: [{hp: 1}]}, {enemies: [post]}]
    script: [play bleed, play bleed, play bleed, play bleed, play nick enemy1, choose skip,
             play bleed, play bleed, play bleed, play bleed, expect: {count(hand): 1},
             play nick enemy1, expect: {count(hand): 1}]
