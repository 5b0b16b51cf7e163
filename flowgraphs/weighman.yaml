flowgraphs:
  weighman:
    description: Play as many attacks as skills, and his Reckoning is light.
    start: reckoning
    nodes:
      reckoning:
        in_text: true
        do:
          - attack: >-
              15 + 5 * abs(count(player.this_turn.played.where(it.tag.attack))
              - count(player.this_turn.played.where(it.tag.skill)))
        next: check_the_pans
      check_the_pans:
        branch:
          - {if: repeats >= 3, goto: thumb_the_scale}
          - goto: reckoning
      thumb_the_scale:
        do: [armor: 12, {apply: brawn, stacks: 4}]
        next: reckoning
