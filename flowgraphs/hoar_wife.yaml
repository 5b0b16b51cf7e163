flowgraphs:
  hoar_wife:
    description: Fills your hand with Rime, and strikes harder for each piece that you keep.
    start: spin
    nodes:
      spin:
        do: [attack: 13, {add_card: rime, count: 2, pile: hand}]
        next: feel_the_air
      feel_the_air:
        branch:
          - {if: "count(hand.where(it.id == 'rime')) > 0 and repeats < 2", goto: cold_snap}
          - goto: spin
      cold_snap:
        in_text: true
        do: [attack: 16 + 3 * count(hand.where(it.id == 'rime'))]
        next: feel_the_air
