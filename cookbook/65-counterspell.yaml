# An enemy that cancels your first skill each turn
units:
  heckler:
    hp: 30
    triggers:
      - before: card_played
        of: foes
        if: event.card.tag.skill
        limit: 1
        per: turn
        do: [cancel: true]
scenarios:
  the first skill is paid for and lost:
    encounter: {player: {hp: 50, deck: {brace: 2}}, enemies: [heckler]}
    script:
      - play brace
      - expect: {player.armor: 0, energy: 2, discard_pile: [brace]}
      - play brace
      - expect: {player.armor: 5}
