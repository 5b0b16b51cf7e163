# Summon up to three minions, which flee when it dies
units:
  rat_king:
    hp: 6
    triggers: [{when: died, do: [flee: allies]}]
    graph:
      nodes:
        decide: {branch: [{if: count(allies) < 3, goto: whistle}, goto: bite]}
        whistle: [summon: rat]
        bite: [attack: 7]
  rat: {hp: 4, moves: {nip: [attack: 1]}}
scenarios:
  it stops at three, and they leave with it:
    encounter: {player: {hp: 50, deck: [jab]}, enemies: [rat_king, rat, rat]}
    script:
      - expect: {enemy1.intent.kinds: [summon], forecast.hp_loss: 2}
      - end
      - expect: {enemy1.intent.move: bite, forecast.hp_loss: 10}
      - play jab enemy1
      - expect: {phase: BattleWon}
