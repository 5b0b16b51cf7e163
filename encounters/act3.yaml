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
      energy: {amount: 1, every: 6, draw: 1}
      discount:
        upgrade: true
        from: deck.where(not it.upgraded and it.rarity != 'starter')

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
    enemies: [{unit: hoar_wife, hp: 84}, {unit: mummer, hp: 44, start: boast}]
    rules: {reset_armor: false}
    rewards: *rewards

  crossroads:
    name: The Crossroads
    description: >-
      Time hangs here: energy that you do not spend is kept for the next turn.
    tags: [act3, battle]
    player: reaper
    enemies: [black_dog, {unit: wisp, hp: 34, start: lead_astray}]
    rules: {energy_mode: carry}
    rewards: *rewards

  longest_night:
    name: The Longest Night
    description: >-
      Last six turns until dawn, or put out every light. Another comes every second turn.
    tags: [act3, battle]
    player: reaper
    enemies: [{unit: hoar_wife, hp: 84}, {unit: wisp, hp: 26}]
    rules: {win_if: turn > 6}
    triggers:
      - when: turn_start
        every: 2
        do: [{summon: punkie, hp: 14, side: foes}]
    rewards: *rewards

  hen_house:
    name: The Hen House
    description: It has been empty since November. So has he.
    tags: [act3, battle, opener]
    player: reaper
    enemies: [starveling]
    rewards: *rewards

  church_porch:
    name: The Church Porch
    description: There are forty verses, and they have seen you.
    tags: [act3, battle]
    player: reaper
    enemies: [caroller, caroller, caroller]
    rewards: *rewards

  north_eaves:
    name: The North Eaves
    description: Do not slam the door.
    tags: [act3, battle]
    player: reaper
    enemies: [ice_tooth, {unit: wisp, hp: 30}]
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

  frozen_pond:
    name: The Frozen Pond
    description: Your reflection has got there first, and climbed out.
    tags: [act3, elite]
    player: reaper
    enemies: [the_fetch]
    rewards: *rewards

  years_end:
    name: Year's End
    description: The bell is raised for midnight, and he has hold of the rope.
    tags: [act3, boss]
    player: reaper
    enemies: [old_year]
    backdrop: midnight
    rewards: *rewards

  great_hall:
    name: The Great Hall
    description: The squire is washing the pots, and someone else has his chair.
    tags: [act3, boss]
    player: reaper
    enemies: [lord_of_misrule]
    backdrop: revels
    rewards: *rewards

  empty_barn:
    name: The Empty Barn
    description: You brought it all in, and it was not enough.
    tags: [act3, boss]
    player: reaper
    enemies: [hungry_gap]
    backdrop: famine
    rewards: *rewards
