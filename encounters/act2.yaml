# Act 2, the Mill. `player` and `rewards.cards` serve when an encounter is played alone.
encounters:
  staddle_stones:
    name: The Staddle Stones
    description: They were meant to keep the rats out.
    tags: [act2, battle, opener]
    player: reaper
    enemies: [granary_rat, granary_rat, granary_rat]
    rewards: &rewards
      cards: reaper_pool
      energy: {amount: 1, every: 6, draw: 1}
      discount:
        upgrade: true
        from: deck.where(not it.upgraded and it.rarity != 'starter')

  toll_bridge:
    name: The Toll Bridge
    description: The board of charges goes on round the back.
    tags: [act2, battle, opener]
    player: reaper
    enemies: [bailiff]
    rewards: *rewards

  rye_field:
    name: The Rye Field
    description: There is a ring trodden in it, and no music.
    tags: [act2, battle, opener]
    player: reaper
    enemies: [ergot_dancer, crow]
    rewards: *rewards

  bolting_room:
    name: The Bolting Room
    description: Hold your breath, and count the shapes.
    tags: [act2, battle]
    player: reaper
    enemies: [flour_ghost, {unit: flour_ghost, start: choke}]
    rewards: *rewards

  mill_pond:
    name: The Mill Pond
    description: The old stone went in years ago. Someone has been looking after it.
    tags: [act2, battle]
    player: reaper
    enemies: [millstone, weir_wife]
    rewards: *rewards

  quarter_day:
    name: Quarter Day
    description: He has brought a witness.
    tags: [act2, battle]
    player: reaper
    enemies: [{unit: bailiff, hp: 64}, {unit: flour_ghost, hp: 20}]
    rewards: *rewards

  tithe_barn:
    name: The Tithe Barn
    description: When the rats are dead, whatever they were running from comes down the ladder.
    tags: [act2, battle]
    player: reaper
    enemies: [granary_rat, granary_rat]
    triggers:
      - when: died
        of: foes
        if: count(foes) == 0
        limit: 1
        do: [{summon: ergot_dancer, hp: 80, side: foes}]
    rewards: *rewards

  dark_loft:
    name: The Dark Loft
    description: >-
      You work by feel: you draw only 3 cards a turn, but keep your hand.
    tags: [act2, battle]
    player: reaper
    enemies: [{unit: weir_wife, hp: 46}, {unit: flour_ghost, hp: 26}]
    rules: {draw_per_turn: 3, discard_hand: false}
    rewards: *rewards

  runaway_stones:
    name: The Runaway Stones
    description: The brake has gone. Break the stones, or last five turns until the pond runs dry.
    tags: [act2, battle]
    player: reaper
    enemies: [millstone, {unit: millstone, start: roll}]
    rules: {win_if: turn > 5}
    rewards: *rewards

  tail_race:
    name: The Tail Race
    description: The water is thicker than it should be.
    tags: [act2, battle]
    player: reaper
    enemies: [race_eel, {unit: weir_wife, hp: 24}]
    rewards: *rewards

  owl_hole:
    name: The Owl Hole
    description: It was left in the gable so that something could get in.
    tags: [act2, battle]
    player: reaper
    enemies: [barn_owl, {unit: granary_rat, hp: 16}]
    rewards: *rewards

  old_bin:
    name: The Old Bin
    description: Last year's wheat is moving.
    tags: [act2, battle, opener]
    player: reaper
    enemies: [weevil, weevil, weevil]
    rewards: *rewards

  undercroft:
    name: The Undercroft
    description: Under the floor, something is arguing with itself.
    tags: [act2, elite]
    player: reaper
    enemies: [rat_king]
    rewards: *rewards

  weigh_house:
    name: The Weigh House
    description: Step on the plate, please.
    tags: [act2, elite]
    player: reaper
    enemies: [weighman]
    rewards: *rewards

  sack_loft:
    name: The Sack Loft
    description: She is asleep on the only way up.
    tags: [act2, elite]
    player: reaper
    enemies: [mill_cat]
    rewards: *rewards

  stone_floor:
    name: The Stone Floor
    description: There has been no grain for a year, and the mill has never stopped.
    tags: [act2, boss]
    player: reaper
    enemies: [miller]
    backdrop: mill_floor
    rewards: *rewards

  wheel_pit:
    name: The Wheel Pit
    description: The race is dry, and it is turning faster than ever.
    tags: [act2, boss]
    player: reaper
    enemies: [great_wheel]
    backdrop: pit
    rewards: *rewards

  broken_bank:
    name: The Broken Bank
    description: The river has stood up to look at the village.
    tags: [act2, boss]
    player: reaper
    enemies: [the_flood]
    backdrop: high_water
    rewards: *rewards
