# An ally with its own moves, and one with a countdown
# An `autonomous` ally follows its graph and shows its intent. It acts as your turn ends.
statuses:
  fuse_length: {name: Fuse, kind: neutral, decay: turn_end}
units:
  terrier:
    hp: 10
    autonomous: true
    moves: {nip: [{attack: 4, to: foes.first}], guard: [{armor: 3, to: player}]}
  powder_keg:
    hp: 5
    statuses: {fuse_length: 2}
    triggers:
      - {when: status_lost, if: not self.status.fuse_length, do: [{damage: 12, to: foes}, destroy: self]}
scenarios:
  the dog takes turns, and the keg goes off:
    encounter:
      player: {hp: 50}
      allies: [terrier, powder_keg]
      enemies: [bruiser]
    script:
      - expect: {ally1.intent.hits: [4]}
      - end
      - expect: {enemy1.hp: 46, forecast.hp_loss: 7}
      - end
      - expect: {enemy1.hp: 34, player.hp: 33}
