flowgraphs:
  threshing_engine:
    description: Your cards raise its Steam. Choose the turn on which it blows.
    start: run
    interrupts:
      - {if: self.status.steam >= 10, goto: blow_off}
    nodes:
      run:
        cycle: [beaters, spew]
      beaters:
        do: [{attack: 5, times: 2}]
      spew:
        do: [attack: 7, add_card: chaff]
      blow_off:
        do: [attack: 17, {apply: steam, stacks: 1 - self.status.steam}, apply: brawn]
        next: resume
