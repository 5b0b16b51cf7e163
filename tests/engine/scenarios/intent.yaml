scenarios:
  the forecast counts an earlier enemy's debuff and the next turn's poison:
    encounter:
      player: {hp: 30, deck: [brace]}
      enemies: [{hp: 9, moves: {spit: [apply: exposed, {apply: rot, stacks: 2}]}}, ox]
    script:
      - expect: {enemy1.intent.kinds: [debuff], enemy2.intent.hits: [12], forecast.hp_loss: 14}
      - play brace
      - expect: {enemy2.intent.hits: [12], forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 20}

  what is short is counted from the last revive, and later enemies still show:
    encounter: {player: {hp: 2, max_hp: 9, statuses: {last_breath: 1}}, enemies: [ox, ox, ox]}
    script:
      - expect: {forecast.lethal: true, forecast.short_by: 13, forecast.hp_loss: 6}
      - expect: {enemy3.intent.hits: [8], enemy3.intent.acts: true}

  kinds come from the steps that run:
    encounter:
      player: {hp: 30}
      enemies:
        - {hp: 9, moves: {wait: [{attack: 9, if: turn > 5}]}}
        - {hp: 9, moves: {sap: [{apply: might, stacks: -1, to: player}, add_card: stone]}}
        - {hp: 9, moves: {bleed: [lose_hp: 1]}}
        - {hp: 9, moves: {mend: [heal: 3, energy: -1]}}
    script:
      - expect: {enemy1.intent.kinds: [idle], enemy2.intent.kinds: [cards, debuff]}
      - expect: {enemy3.intent.kinds: [special], enemy3.intent.hits: [], enemy4.intent.kinds: [heal]}

  a stunned enemy keeps its plan for the next round:
    encounter:
      player: {hp: 30}
      enemies: [{hp: 9, statuses: {dazed: 3}, moves: {first: [attack: 1], second: [attack: 2]}}]
    script:
      - expect: {enemy1.intent.acts: false}
      - end
      - expect: {enemy1.intent.move: first, enemy1.intent.acts: true, player.hp: 30}

  resume takes up the displaced plan, even after a chain of moves:
    encounter:
      player: {hp: 99, deck: {jab: 9}}
      enemies:
        - hp: 30
          graph:
            start: pace
            interrupts: [{if: self.hp < 30, goto: rear, once: true}]
            nodes:
              pace: {cycle: [one, two]}
              one: {do: [attack: 1]}
              two: {do: [attack: 2]}
              rear: {do: [], next: stamp}
              stamp: {do: [attack: 9], next: resume}
    script:
      - end
      - play jab enemy1
      - expect: {enemy1.intent.move: rear}
      - end
      - expect: {enemy1.intent.move: stamp}
      - end
      - expect: {enemy1.intent.move: two}
      - end
      - expect: {enemy1.intent.move: one, player.hp: 87}

  max_repeats is waived when nothing else is open:
    encounter:
      player: {hp: 99}
      enemies:
        - hp: 9
          graph:
            nodes:
              roll: {random: [{goto: peck, max_repeats: 1}, {goto: rest, if: turn == 3}]}
              peck: {do: [attack: 1]}
              rest: {do: []}
    script: [end, expect: {enemy1.intent.move: peck}, end, expect: {enemy1.intent.move: rest}]

  a hidden card's trigger makes the forecast depend on the draw:
    encounter:
      player:
        hp: 30
        deck: [brace, burr]
        triggers: [{when: turn_end, do: [draw: 1]}]
      enemies: [ox]
      rules: {starting_hand: 1, discard_hand: false}
    script:
      - expect: {forecast.depends_on: [draw], forecast.hp_loss: 8}
      - end
      - expect: {player.hp: 21}

cards:
  burr:
    cost: 0
    tags: [unplayable]
    triggers: [{when: attacked, do: [lose_hp: 1]}]
