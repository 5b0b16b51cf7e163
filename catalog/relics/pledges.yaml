# Given by an event, and settled in a later act by one of encounters/events/sequels.yaml.
relics:
  changeling:
    description: It does not cry. It watches the road behind you.
    rarity: special
    triggers:
      - {when: battle_won, do: [gold: -5]}
  strangers_shilling:
    name: Stranger's Shilling
    description: Taking it meant something.
    rarity: special
    triggers:
      - {when: battle_start, do: [energy: 1]}
  apple_pip:
    description: It wants carrying a long way before it is planted.
    rarity: special
    triggers:
      - {when: act_started, do: [max_hp: 2]}
