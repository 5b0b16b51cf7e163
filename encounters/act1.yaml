# Act 1, the Stubble. `player` and `rewards.cards` serve when an encounter is played alone.
encounters:
  threshing_field:
    name: The Threshing Field
    description: Something stands in the stubble, and it was not there at dawn.
    tags: [act1, battle, opener]
    player: reaper
    enemies: [scarecrow]
    rules: {starting_hand: 5, draw_per_turn: 5, hand_max: 10, reset_armor: true, discard_hand: true}
    rewards: &rewards
      cards: reaper_pool
      energy: {amount: 1, every: 5}

  windrow:
    name: The Windrow
    description: The crows have found something to follow.
    tags: [act1, battle]
    player: reaper
    enemies: [crow, chaff_devil, {unit: crow, start: mob}]
    rewards: *rewards

  last_stook:
    name: The Last Stook
    description: No one would cut it, so it got up by itself.
    tags: [act1, elite]
    player: reaper
    enemies: [corn_dolly, crow]
    rewards: *rewards
