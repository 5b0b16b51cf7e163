# Negate the next debuff, or loss of a buff
statuses:
  amulet: {kind: buff, triggers: [{before: debuffed, spend: 1, do: [cancel: true]}]}
scenarios:
  a loss of strength is stopped:
    encounter:
      player: {hp: 50, statuses: {amulet: 1, strength: 2}}
      enemies: [{hp: 50, moves: {sap: [{apply: strength, stacks: -1, to: player}]}}]
    script:
      - end
      - expect: {player.status.strength: 2, player.status.amulet: 0}
      - end
      - expect: {player.status.strength: 1}
