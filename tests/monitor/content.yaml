statuses:
  exposed: {kind: debuff, hooks: {attack_taken: {multiply: 1.5}}}
  might: {kind: buff, hooks: {attack_dealt: {add: stacks}}}
  gagged: {kind: debuff, hooks: {can_play: {deny: card.tag.skill}}}
  rot:
    kind: debuff
    triggers: [{when: turn_start, do: [{lose_hp: stacks, to: self}]}]
  ebb:
    kind: neutral
    triggers: [{when: damaged, do: [{heal: 1, to: self}]}]
  flow:
    kind: neutral
    triggers: [{when: healed, do: [{lose_hp: 1, to: self}]}]

cards:
  cut: {cost: 1, tags: [attack], target: enemy, do: [attack: 6]}
  brace: {cost: 1, tags: [skill], do: [armor: 5]}
  heave: {cost: 4, tags: [attack], target: enemy, do: [attack: 30]}
  sift: {cost: 0, do: [discard: 1]}
  markup: {name: "[/bold]麦", cost: 0, text: "[red]x[/] $primary", do: [armor: 1]}

units:
  ogre:
    hp: 40
    statuses: {might: 2}
    graph:
      start: mood
      interrupts: [{if: self.hp < 10, goto: howl, once: true}]
      nodes:
        mood: {branch: [{if: turn > 8, goto: doze}, pick]}
        pick: {random: [{goto: club, weight: 3}, {goto: stamp, weight: 1}]}
        club: {do: [attack: 11]}
        stamp: {do: [{attack: 3, times: 2}]}
        doze: {do: [armor: 4], next: doze}
        howl: {do: [{apply: might, to: self}], next: resume}
  rook: {hp: 12, moves: {peck: [attack: 1]}}
  tide: {hp: 50, statuses: {ebb: 1, flow: 1}, moves: {lap: []}}

encounters:
  bridge:
    player:
      hp: 60
      statuses: {exposed: 1, gagged: 1}
      deck: [cut, heave, brace, cut, cut, sift, markup, heave, brace]
    enemies: [ogre, rook, rook]
    rules: {shuffle: false, win_if: turn > 30}
  rotting:
    player: {hp: 4, statuses: {rot: 2}, deck: [cut]}
    enemies: [rook]
  looping:
    player: {hp: 30, deck: [cut]}
    enemies: [tide]
  lone:
    name: "[b]Field[/i]"
    player: {hp: 30, deck: [cut, cut, markup, sift]}
    enemies: [{unit: rook, name: "[/]鴉"}]
    rules: {shuffle: false}
