# Encounters with rules or goals of their own.
scenarios:
  burning off scorches everyone:
    campaign:
      player: {hp: 50}
      encounters: [burning_off]
    script:
      - end
      - expect: {enemy1.missing_hp: 3, enemy2.missing_hp: 3}

  the widow pays if her rick stands:
    campaign:
      player: {hp: 50, deck: [slay: 4]}
      encounters: [rickyard]
    script:
      - play slay enemy1
      - end
      - expect: {allies.first.hp: 19}
      - play slay enemy2
      - play slay enemy3
      - play slay enemy4
      - expect: {gold: 30}

  the widow does not pay for a lost rick:
    campaign:
      player: {deck: [slay: 4], hp: 200}
      encounters: [rickyard]
    script:
      - end
      - end
      - end
      - play slay enemy1
      - play slay enemy2
      - play slay enemy3
      - play slay enemy4
      - expect: {phase: BattleWon, gold: 0}

  the tithe barn has one more wave:
    campaign:
      player: {hp: 50, deck: [slay: 3]}
      encounters: [tithe_barn]
    script:
      - play slay enemy1
      - play slay enemy2
      - expect: {enemies.first.id: ergot_dancer}
      - play slay enemy3
      - expect: {phase: BattleWon}

  the dark loft keeps the hand:
    campaign:
      player: {hp: 50, deck: [wait: 12]}
      encounters: [dark_loft]
    script:
      - end
      - expect: {count(hand): 8}

  the runaway stones stop after five turns:
    campaign:
      player: {hp: 500}
      encounters: [runaway_stones]
    script:
      - end
      - end
      - end
      - end
      - expect: {phase: PlayerPhase}
      - end
      - expect: {phase: BattleWon}

  armor lasts at the frozen ford:
    campaign:
      player: {deck: [barn_door+], hp: 200}
      encounters: [frozen_ford]
    script:
      - play barn_door+
      - end
      - expect: {player.armor: 8}
      - end
      - expect: {enemy2.armor: 8}

  energy is kept at the crossroads:
    campaign:
      player: {hp: 50}
      encounters: [crossroads]
    script:
      - end
      - expect: {energy: 6}

  the longest night brings more lights, and then the dawn:
    campaign:
      player: {hp: 500}
      encounters: [longest_night]
    script:
      - end
      - expect: {enemy3.id: punkie}
      - end
      - end
      - end
      - end
      - expect: {phase: PlayerPhase}
      - end
      - expect: {phase: BattleWon}
