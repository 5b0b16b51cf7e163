flowgraphs:
  weir_wife:
    description: Mends whoever is worst hurt, and turns on you when she is alone.
    start: look_about
    nodes:
      look_about:
        branch:
          - {if: count(allies) == 0, goto: drag_under}
          - {if: allies.any(it.missing_hp >= 10) and last_move != 'mend', goto: mend}
          - goto: cold_hands
      mend:
        do: [{heal: 14, to: allies.highest(it.missing_hp)}]
      cold_hands:
        do: [attack: 10, apply: weary]
      drag_under:
        do: [attack: 15, {apply: brawn, stacks: 2}]
