campaigns:
  short_harvest:
    name: A Short Harvest
    description: Three fields to clear before dark.
    player: reaper
    encounters: [threshing_field, windrow, last_stook]
