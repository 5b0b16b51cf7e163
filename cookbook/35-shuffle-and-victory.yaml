# Answer a shuffle, and a victory
relics:
  worn_sieve:
    triggers: [{when: shuffled, do: [armor: 6]}]
  hip_flask:
    triggers: [{when: battle_won, do: [heal: 6]}]
scenarios:
  a shuffle gives armor and a win heals:
    encounter:
      player: {hp: 30, max_hp: 50, relics: [worn_sieve, hip_flask], deck: [jab]}
      enemies: [{hp: 6}]
    script:
      - end
      - expect: {player.armor: 6}
      - play jab enemy1
      - expect: {player.hp: 36, phase: BattleWon}
