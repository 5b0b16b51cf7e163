# yaml-language-server: $schema=gcs.schema.json
encounters:
  the_shallows:
    enemies: [crab]
    rewards: &rewards {cards: finds}
  the_sandbar:
    enemies: [gull, gull]
    rewards: *rewards
  the_wreck:
    enemies: [crab, gull]
    rewards: *rewards
  the_channel:
    backdrop: deep_water
    enemies: [conger]
    rewards: *rewards

events:
  lost_creel:
    description: A creel lies half sunk in the sand. Something inside it shifts.
    options:
      reach_in: {do: [lose_hp: 4, gold: 45]}
      leave_it: {}

campaigns:
  crossing:
    name: The Crossing
    player: wader
    acts:
      - name: The Flats
        battles: [the_sandbar, the_wreck]
        bosses: the_channel
        events: lost_creel
        floors:
          - battles: the_shallows
          - [battle, event]
          - [battle, shop]
          - rest
          - boss
