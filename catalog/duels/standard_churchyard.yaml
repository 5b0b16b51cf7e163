# Standard's cards for the Churchyard: sturdy minions, healing, and answers.
cards:
  night_watchman:
    description: Past two, and all is not well.
    cost: 2
    minion: {attack: 1, hp: 4, statuses: vigil}
  herb_wife:
    description: Do not ask which side of the wall it grew on.
    cost: 2
    minion:
      attack: 2
      hp: 3
      triggers: [{when: turn_end, do: [{heal: 1, to: minions}]}]
  bone_setter:
    description: He learns something from every one.
    cost: 3
    rarity: uncommon
    minion:
      attack: 2
      hp: 4
      triggers:
        - {when: healed, of: team, if: event.target.is_minion, limit: 1, per: turn, do: [draw: 1]}
  parish_bull:
    description: The footpath goes through his field.
    cost: 4
    rarity: uncommon
    minion:
      attack: 2
      hp: 6
      triggers: [{when: damaged, do: [{grow: self, attack: 2}]}]
  sexton:
    description: He remembers where he put them.
    cost: 4
    rarity: rare
    minion:
      attack: 3
      hp: 4
      ability: {cost: 2, do: [{field: graveyard.last, hp: 1}]}
      hooks: {can_use: {deny: count(graveyard) == 0 or room == 0}}
  church_grim:
    description: The first one buried has to mind the rest.
    cost: 5
    minion:
      attack: 4
      hp: 5
      statuses: vigil
      triggers: [{when: died, do: [{heal: 3, to: hero}]}]
  widow_winter:
    description: She calls on the weakest first.
    cost: 8
    rarity: legendary
    minion:
      attack: 6
      hp: 8
      triggers: [{when: turn_start, do: [destroy: foe_minions.lowest(it.hp)]}]

  poultice:
    description: Bread, cobweb, and a word said backwards.
    cost: 1
    target: friend
    do: [{heal: 5, to: target}]
  book_and_candle:
    name: Book and Candle
    description: The bell is away being mended.
    cost: 2
    target: minion
    do: [silence: target, draw: 1]
  turned_out:
    description: The cottage went with the job.
    cost: 2
    rarity: uncommon
    target: minion_or_ritual
    text: Return a minion or a ritual to its owner's hand.
    do: [move_card: target.card, move_card: target_card]
  short_drop:
    description: The assizes are not until spring, so the parish made do.
    cost: 4
    rarity: uncommon
    target: enemy_minion
    do: [destroy: target]
  killing_frost:
    description: A clear night, and a quiet morning.
    cost: 4
    rarity: uncommon
    do: [{damage: 2, to: foe_minions}]
  lammas_flood:
    description: It takes no notice of hedges.
    cost: 6
    rarity: rare
    do: [{damage: 5, to: all_minions}]

  graveyard_cough:
    description: It will see you out.
    cost: 2
    type: enchantment
    target: enemy_minion
    hooks: {attack: {add: -2}}
    triggers: [{when: turn_end, do: [lose_hp: 1]}]
  grave_spade:
    description: It makes its own work.
    cost: 3
    type: equipment
    charges: 3
    hooks: {attack: {add: 2}}
    triggers: [{when: attacks, spend: 1, do: [heal: 2]}]
  candlemas:
    description: Half your wood and half your hay.
    cost: 1
    rarity: uncommon
    type: ritual
    charges: 3
    triggers: [{when: turn_start, spend: 1, do: [energy: 1]}]
  scolds_bridle:
    name: Scold's Bridle
    description: Kept in the vestry, oiled.
    cost: 2
    rarity: rare
    type: trap
    triggers: [{before: card_played, of: foes, if: event.card.type == 'spell', do: [cancel: true]}]
