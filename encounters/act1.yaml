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
      energy: {amount: 1, every: 6, draw: 1}
      discount:
        upgrade: true
        from: deck.where(not it.upgraded and (it.rarity != 'starter' or floor < 4))

  five_bar_gate:
    name: The Five-Bar Gate
    description: Three on the top rail, and none of them moves for you.
    tags: [act1, battle, opener]
    player: reaper
    enemies: [crow, {unit: crow, start: mob}, {unit: crow, start: caw}]
    rewards: *rewards

  gleaners_lane:
    name: Gleaner's Lane
    description: She wishes you good evening, and looks at your purse.
    tags: [act1, battle, opener]
    player: reaper
    enemies: [gleaner]
    rewards: *rewards

  goose_green:
    name: Goose Green
    description: The footpath is his, and always has been.
    tags: [act1, battle, opener]
    player: reaper
    enemies: [gander]
    rewards: *rewards

  windrow:
    name: The Windrow
    description: The crows have found something to follow.
    tags: [act1, battle]
    player: reaper
    enemies: [crow, chaff_devil, {unit: crow, start: mob}]
    rewards: *rewards

  beech_hanger:
    name: The Beech Hanger
    description: The mast is thick this year, and spoken for.
    tags: [act1, battle]
    player: reaper
    enemies: [tusker]
    rewards: *rewards

  headland:
    name: The Headland
    description: One to hold your eye, and one to go through your coat.
    tags: [act1, battle]
    player: reaper
    enemies: [{unit: scarecrow, hp: 30}, {unit: gleaner, hp: 26}]
    rewards: *rewards

  burning_off:
    name: Burning Off
    description: The stubble is alight. As each turn ends, everyone takes 3 damage.
    tags: [act1, battle]
    player: reaper
    enemies: [{unit: tusker, hp: 38}, {unit: chaff_devil, hp: 20}]
    triggers:
      - when: turn_end
        do: [{damage: 3, to: everyone}]
    rewards: *rewards

  rickyard:
    name: The Rickyard
    description: >-
      Each turn, every crow tears 3 from the widow's rick. She pays 30 gold if it stands.
    tags: [act1, battle]
    player: reaper
    enemies: [crow, {unit: crow, start: mob}, {unit: crow, start: caw}, {unit: crow, hp: 6}]
    allies: [hayrick]
    triggers:
      - when: turn_end
        do: [{damage: 3 * count(foes), to: allies}]
      - when: battle_won
        if: count(allies) > 0
        do: [gold: 30]
    rewards: *rewards

  cider_orchard:
    name: The Cider Orchard
    description: Nobody came to pick, and the grass is humming.
    tags: [act1, battle]
    player: reaper
    enemies: [windfall_wasps, crow]
    rewards: *rewards

  sunny_bank:
    name: The Sunny Bank
    description: One lies on top of it, and one is working underneath.
    tags: [act1, battle]
    player: reaper
    enemies: [adder, mouldwarp]
    rewards: *rewards

  last_stook:
    name: The Last Stook
    description: No one would cut it, so it got up by itself.
    tags: [act1, elite]
    player: reaper
    enemies: [corn_dolly, crow]
    rewards: *rewards

  engine_shed:
    name: The Engine Shed
    description: The fire was drawn a month ago. The flywheel is turning.
    tags: [act1, elite]
    player: reaper
    enemies: [threshing_engine]
    rewards: *rewards

  estate_office:
    name: The Estate Office
    description: Wipe your feet, and have your purse ready.
    tags: [act1, elite]
    player: reaper
    enemies: [steward]
    rewards: *rewards

  harvest_supper:
    name: The Harvest Supper
    description: The tables are laid, the guests have wings, and the chair at the head is taken.
    tags: [act1, boss]
    player: reaper
    enemies: [straw_king]
    backdrop: supper
    rewards: *rewards

  moonlit_ley:
    name: The Moonlit Ley
    description: The cows have been milked in the night again.
    tags: [act1, boss]
    player: reaper
    enemies: [hare_wife]
    backdrop: ley
    rewards: *rewards

  long_furrow:
    name: The Long Furrow
    description: It started at the far hedge at dusk, and you are standing in its line.
    tags: [act1, boss]
    player: reaper
    enemies: [night_plough]
    backdrop: furrow
    rewards: *rewards
