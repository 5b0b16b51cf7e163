units:
  skittish:
    hp: 40
    graph:
      start: pace
      interrupts:
        - {if: self.status.feeble > 0, goto: shy}
        - {if: player.armor > 0, goto: kick, once: true}
      nodes:
        pace: {cycle: [one, two, three]}
        one: {do: [attack: 1]}
        two: {do: [attack: 2]}
        three: {do: [attack: 3]}
        shy: {do: [], next: resume}
        kick: {do: [], next: resume}

cards:
  cow: {cost: 0, tags: [retain], target: enemy, do: [{apply: feeble, stacks: 2}]}

scenarios:
  an interrupt rests while its condition still holds, and is armed again once it has not:
    encounter: {player: {hp: 99, deck: [cow, cow]}, enemies: [skittish]}
    script:
      - play cow enemy1
      - expect: {enemy1.intent.move: shy}
      - end
      - expect: {enemy1.status.feeble: 1, enemy1.intent.move: one}
      - end
      - expect: {enemy1.status.feeble: 0, enemy1.intent.move: two}
      - play cow enemy1
      - expect: {enemy1.intent.move: shy}

  a once interrupt is never armed again:
    encounter: {player: {hp: 99, deck: [brace]}, enemies: [skittish]}
    script:
      - play brace
      - expect: {enemy1.intent.move: kick}
      - end
      - end
      - play brace
      - expect: {enemy1.intent.move: two}

  an earlier interrupt outranks a later one, which stays armed, and the first plan outlasts both:
    encounter: {player: {hp: 99, deck: [brace, cow, brace]}, enemies: [skittish]}
    script:
      - play brace
      - play cow enemy1
      - play brace
      - expect: {enemy1.intent.move: shy}
      - end
      - expect: {enemy1.intent.move: kick}
      - end
      - expect: {enemy1.intent.move: one}

  max_repeats counts one move running, and no other:
    encounter:
      player: {hp: 99}
      enemies:
        - hp: 9
          graph:
            start: rest
            nodes:
              roll: {random: [{goto: peck, weight: 1000000000, max_repeats: 2}, {goto: rest}]}
              peck: {do: [attack: 1], next: roll}
              rest: {do: [], next: again}
              again: {branch: [{if: repeats < 2, goto: rest}, goto: roll]}
    script:
      - end
      - end
      - expect: {enemy1.intent.move: peck}
      - end
      - expect: {enemy1.intent.move: peck}
      - end
      - expect: {enemy1.intent.move: rest, player.hp: 97}
