flowgraphs:
  great_wheel:
    description: Every other turn it gives back a third of what you deal it. Strike on the turns between.
    start: fill
    nodes:
      fill:
        do: [attack: 17, apply: brawn]
        next: come_round
      come_round:
        in_text: true
        do: [attack: 14 + this_turn.hp_lost // 3]
        next: bearing
      bearing:
        branch:
          - {if: turn % 5 == 0, goto: shudder}
          - goto: fill
      shudder:
        do: [{attack: 6, times: 3}, {add_card: silt, count: 2}]
        next: fill
