flowgraphs:
  the_fetch:
    description: Does as you did. It strikes once for each of your attacks, and copies your armor.
    start: mimic
    nodes:
      mimic:
        in_text: true
        do:
          - armor: player.armor
          - {attack: 13, times: 1 + count(player.this_turn.played.where(it.tag.attack))}
        next: study
      study:
        branch:
          - {if: repeats >= 2, goto: come_closer}
          - goto: mimic
      come_closer:
        do: [attack: 24, {apply: brawn, stacks: 2}]
        next: mimic
