# Sleep for three turns, or until hurt
units:
  old_boar:
    hp: 60
    graph:
      interrupts:
        - {if: turn > 3 or this_battle.hp_lost > 0, goto: gore, once: true}
      nodes:
        sleep: {do: []}
        gore: {do: [attack: 18], next: gore}
scenarios:
  it wakes on the fourth turn:
    encounter: {player: {hp: 50}, enemies: [old_boar]}
    script: [end, end, expect: {enemy1.intent.kinds: [idle]}, end, expect: {forecast.hp_loss: 18}]
  a wound wakes it where the player can see:
    encounter: {player: {hp: 50, deck: [nick]}, enemies: [old_boar]}
    script:
      - play nick enemy1
      - expect: {enemy1.intent.move: gore, forecast.hp_loss: 18}
