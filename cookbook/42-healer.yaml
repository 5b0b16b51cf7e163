# Heal the most wounded ally, and attack when alone
units:
  hedge_nurse:
    hp: 20
    graph:
      interrupts:
        - {if: count(allies) == 0, goto: scratch}
      nodes:
        tend: [{heal: 8, to: allies.highest(it.missing_hp)}]
        scratch: {do: [attack: 5], next: scratch}
scenarios:
  it tends the worst wound:
    encounter:
      player: {hp: 50}
      enemies: [hedge_nurse, {hp: 5, max_hp: 8}, {hp: 30, max_hp: 50}]
    script: [expect: {enemy1.intent.kinds: [heal]}, end, expect: {enemy2.hp: 5, enemy3.hp: 38}]
  it attacks once it is alone:
    encounter: {player: {hp: 50, deck: [jab]}, enemies: [hedge_nurse, {hp: 6}]}
    script: [play jab enemy2, expect: {forecast.hp_loss: 5}]
