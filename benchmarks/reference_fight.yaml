# The fight that the speed figures are measured on: ten starter cards against one enemy that
# attacks, guards and grows. Its numbers match the fixture of the simulator we compare against.
statuses:
  vigour: {kind: buff, signed: true, hooks: {attack_dealt: {add: stacks}}}
  laid_open: {kind: debuff, decay: round_end, hooks: {attack_taken: {multiply: 1.5}}}

cards:
  swing: {cost: 1, tags: [attack], target: enemy, do: [attack: 6]}
  hunker: {cost: 1, tags: [skill], do: [armor: 5]}
  split: {cost: 2, tags: [attack], target: enemy, do: [attack: 8, {apply: laid_open, stacks: 2}]}

flowgraphs:
  furrow_grub:
    start: bite
    nodes:
      bite: {do: [attack: 11], next: decide}
      coil: {do: [attack: 7, armor: 5], next: decide}
      swell: {do: [{apply: vigour, stacks: 3}, armor: 6], next: decide}
      decide:
        branch:
          - {if: last_move == 'bite', goto: after_bite}
          - {if: last_move == 'swell', goto: after_swell}
          - {if: repeats >= 2, goto: after_two_coils}
          - goto: after_one_coil
      after_bite:
        random: [{goto: coil, weight: 131}, {goto: swell, weight: 189}]
      after_swell:
        random: [{goto: bite, weight: 4372}, {goto: coil, weight: 5628}]
      after_one_coil:
        random: [{goto: bite, weight: 25}, {goto: coil, weight: 30}, {goto: swell, weight: 45}]
      after_two_coils:
        random: [{goto: bite, weight: 3571}, {goto: swell, weight: 6429}]

encounters:
  reference_fight:
    player: {hp: 80, deck: {swing: 5, hunker: 4, split: 1}}
    enemies: [{hp: [40, 44], graph: furrow_grub}]
