# Act 3, the Winter. `player` and `rewards.cards` serve when an encounter is played alone.
encounters:
  marsh_path:
    name: The Marsh Path
    description: Two lights ahead, and no house for miles.
    tags: [act3, battle, opener]
    player: reaper
    enemies: [wisp, {unit: wisp, start: lead_astray}]
    rewards: &rewards
      cards: reaper_pool
      energy: {amount: 1, every: 3}

  lych_way:
    name: The Lych Way
    description: Footsteps behind you, four at a time.
    tags: [act3, battle, opener]
    player: reaper
    enemies: [black_dog]
    rewards: *rewards

  punkie_night:
    name: Punkie Night
    description: Three on the wall, lit one after another.
    tags: [act3, battle, opener]
    player: reaper
    enemies: [punkie, {unit: punkie, statuses: {wick: 3}}, {unit: punkie, statuses: {wick: 4}}]
    rewards: *rewards

  inn_yard:
    name: The Inn Yard
    description: They need someone to play the Dragon.
    tags: [act3, battle]
    player: reaper
    enemies: [mummer, {unit: mummer, start: boast}]
    rewards: *rewards

  holly_hedge:
    name: The Holly Hedge
    description: Something is fizzing on the far side.
    tags: [act3, battle]
    player: reaper
    enemies: [holly_man, {unit: punkie, statuses: {wick: 3}}, {unit: punkie, statuses: {wick: 5}}]
    rewards: *rewards

  frozen_ford:
    name: The Frozen Ford
    description: >-
      Nothing melts here: nobody's armor is lost between turns.
    tags: [act3, battle]
    player: reaper
    enemies: [{unit: hoar_wife, hp: 64}, {unit: mummer, hp: 28, start: boast}]
    rules: {reset_armor: false}
    rewards: *rewards

  crossroads:
    name: The Crossroads
    description: >-
      Time hangs here: energy that you do not spend is kept for the next turn.
    tags: [act3, battle]
    player: reaper
    enemies: [black_dog, {unit: wisp, hp: 22, start: lead_astray}]
    rules: {energy_mode: carry}
    rewards: *rewards

  longest_night:
    name: The Longest Night
    description: >-
      Last six turns until dawn, or put out every light. Another comes every second turn.
    tags: [act3, battle]
    player: reaper
    enemies: [{unit: hoar_wife, hp: 60}, {unit: wisp, hp: 26}]
    rules: {win_if: turn > 6}
    triggers:
      - when: turn_start
        every: 2
        do: [{summon: punkie, hp: 14, side: foes}]
    rewards: *rewards

  threshold:
    name: The Threshold
    description: Three knocks, and a verse. It is your turn.
    tags: [act3, elite]
    player: reaper
    enemies: [grey_mare]
    rewards: *rewards

  beacon_hill:
    name: Beacon Hill
    description: They built it to last one night.
    tags: [act3, elite]
    player: reaper
    enemies: [wicker_giant]
    rewards: *rewards

  years_end:
    name: Year's End
    description: The bell is raised for midnight, and he has hold of the rope.
    tags: [act3, boss]
    player: reaper
    enemies: [old_year]
    rewards: *rewards
