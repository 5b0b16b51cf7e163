# What the rule scenarios beside this file are built from.
statuses:
  might: {kind: buff, signed: true, hooks: {attack_dealt: {add: stacks}}}
  exposed: {kind: debuff, decay: round_end, hooks: {attack_taken: {multiply: 1.5}}}
  feeble: {kind: debuff, decay: round_end, hooks: {attack_dealt: {multiply: 0.7}}}
  rot: {kind: debuff, decay: turn_start, triggers: [{when: turn_start, do: [lose_hp: stacks]}]}
  spines: {kind: buff, triggers: [{when: attacked, do: [{damage: stacks, to: event.source}]}]}
  dazed: {kind: debuff, decay: turn_end, decay_all: true, hooks: {can_act: {deny: true}}}
  last_breath:
    kind: buff
    triggers: [{when: damaged, if: self.hp == 0, spend: 1, do: [heal: 4]}]

cards:
  jab: {cost: 1, tags: [attack], target: enemy, do: [attack: 5]}
  brace: {cost: 1, do: [armor: 4]}
  scythe: {cost: 1, tags: [attack], do: [{attack: 5, to: foes}]}
  peek: {cost: 0, do: [draw: 2]}
  toss: {cost: 0, do: [discard: 1, armor: 1]}
  stone: {cost: 0, tags: [unplayable]}

units:
  post: {hp: 30}
  ox: {hp: 30, moves: {gore: [attack: 8]}}
