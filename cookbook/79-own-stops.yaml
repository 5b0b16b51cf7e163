# A stop and a rest option of your own
stops:
  treasure: {symbol: "*", events: [old_chest]}
events:
  old_chest: {options: {open: [gold: 50]}}
relics:
  dumbbell: {options: {rest: {train: [max_hp: 5]}}}
campaigns:
  short_walk:
    player: {hp: 50, deck: [jab], relics: [dumbbell]}
    rest: {options: {gamble: {price: 50, do: [gold: "roll(0, 120)"]}}}
    acts: [floors: [treasure, rest, battles: [enemies: [post]]]]
scenarios:
  the campaign and the relic each add an option:
    campaign: short_walk
    script:
      - choose open
      - choose leave
      - choose rest
      - expect: {gold: 50, options: [upgrade jab, gamble, train, leave]}
      - choose train
      - expect: {player.max_hp: 55}
