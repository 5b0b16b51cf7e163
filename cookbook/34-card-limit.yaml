# No more than three cards a turn
relics:
  short_tether:
    hooks: {can_play: {deny: this_turn.cards_played >= 3}}
scenarios:
  the fourth card waits for the next turn:
    encounter: {player: {hp: 50, relics: [short_tether], deck: {nick: 5}}, enemies: [post]}
    script:
      - play nick enemy1
      - play nick enemy1
      - play nick enemy1
      - {refuse: play nick enemy1, because: cancelled}
      - end
      - play nick enemy1
