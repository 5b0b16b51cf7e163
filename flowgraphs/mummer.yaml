flowgraphs:
  mummer:
    description: Gets up once if another player is on the stage, and overacts ever after.
    start: cue
    nodes:
      cue:
        branch:
          - {if: self.status.encore == 0, goto: overact}
          - goto: the_play
      the_play:
        cycle: [wooden_sword, boast]
      wooden_sword:
        do: [attack: 17]
      boast:
        do: [armor: 8, {apply: brawn, stacks: 2}]
      overact:
        do: [{attack: 6, times: 2}]
