# A second resource, and costs in anything
# A resource's id is a step and a name. A cost can be in any resource, in gold or in HP.
resources:
  bones: {max: 10, singular: Bone}
  faith: {per_turn: 1}
cards:
  dig_up: {cost: 0, do: [bones: 3]}
  bone_wall: {cost: {energy: 1, bones: 2}, do: [armor: 10 + bones]}
  penance: {cost: {hp: 3, faith: 1}, do: [energy: 2]}
scenarios:
  what cannot be paid is refused:
    encounter:
      player: {hp: 50, deck: [bone_wall, dig_up, penance]}
      enemies: [post]
    script:
      - {refuse: play bone_wall, because: resource}
      - play dig_up
      - play bone_wall
      - play penance
      - expect: {bones: 1, faith: 0, player.armor: 11, player.hp: 47, energy: 4}
