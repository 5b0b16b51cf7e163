flowgraphs:
  night_plough:
    description: Gains Headway each turn, and at three it runs you down. Hard turns drive it back.
    start: sight_the_line
    nodes:
      sight_the_line:
        branch:
          - {if: self.status.headway >= 3, goto: plough_under}
          - goto: come_on
      come_on:
        do: [attack: 13, apply: headway]
      plough_under:
        in_text: true
        do: [attack: 9 * self.status.headway, remove: headway, {apply: brawn, stacks: 2}]
