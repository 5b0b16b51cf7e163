# Curses can be played, for HP
relics:
  black_candle:
    hooks:
      unplayable: {deny: card.tag.curse}
      hp_cost: {add: 1, if: card.tag.curse}
    triggers: [{when: card_played, if: event.card.tag.curse, do: [exhaust: event.card]}]
cards:
  regret: {tags: [curse, unplayable]}
scenarios:
  it costs 1 HP, and is gone:
    encounter:
      player: {hp: 50, relics: [black_candle], deck: [regret]}
      enemies: [post]
    script: [play regret, expect: {player.hp: 49, exhaust_pile: [regret]}]
