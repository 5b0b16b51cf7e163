# Copy the last attack you played
cards:
  encore:
    cost: 1
    hooks: {can_play: {deny: not this_turn.played.any(it.tag.attack)}}
    do:
      - {copy: this_turn.played.where(it.tag.attack).last, as: twin}
      - {modify: twin.cards, set: {cost: 0}, tag: exhaust}
scenarios:
  the copy is free and used up:
    encounter: {player: {hp: 50, deck: [encore, nick, jab]}, enemies: [post]}
    script:
      - {refuse: play encore, because: cancelled}
      - play nick enemy1
      - play jab enemy1
      - play encore
      - play jab enemy1
      - expect: {enemy1.hp: 37, energy: 1, exhaust_pile: [jab]}
