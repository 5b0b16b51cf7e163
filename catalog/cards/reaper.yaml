# The Reaper's starting cards, and the Blade build: sharpen, then hit many times.
cards:
  swathe:
    description: Step, swing, breathe.
    picture: swathe
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {damage: 6}
    upgrade: {values: {damage: 9}}
    do: [attack: damage]
  hunker:
    description: Weather passes.
    picture: hunker
    cost: 1
    rarity: starter
    tags: [skill]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor]
  whet:
    description: Time spent on the stone is never lost.
    picture: whet
    cost: 0
    rarity: starter
    tags: [skill]
    values: {edge: 2}
    upgrade: {values: {edge: 3}}
    do: [{apply: edge, stacks: edge}]

  flail:
    description: Two sticks, one strap, no mercy.
    picture: flail
    cost: 1
    tags: [attack, blade]
    target: enemy
    values: {hits: 3}
    upgrade: {values: {hits: 4}}
    do: [{attack: 3, times: hits}]
  wide_arc:
    description: Stand well back.
    picture: wide_arc
    cost: 1
    tags: [attack, blade]
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [{attack: damage, to: foes}]
  strop:
    description: Head down, hands busy.
    picture: strop
    cost: 1
    tags: [skill, blade]
    values: {armor: 4, edge: 2}
    upgrade: {values: {armor: 6, edge: 3}}
    do: [armor: armor, {apply: edge, stacks: edge}]
  thresh:
    description: First, get the husk off.
    picture: thresh
    cost: 0
    tags: [attack, blade]
    target: enemy
    values: {threshed: 2}
    upgrade: {values: {threshed: 3}}
    do: [attack: 2, {apply: threshed, stacks: threshed}]
  glean:
    description: Nothing is left lying.
    picture: glean
    cost: 1
    tags: [attack, blade]
    target: enemy
    values: {damage: 9}
    upgrade: {values: {damage: 12}}
    do:
      - {attack: damage, as: hit}
      - {if: hit.killed > 0, then: [energy: 1, draw: 2]}
  mowing_song:
    description: Each verse is longer than the last.
    picture: mowing_song
    cost: 1
    tags: [attack, blade]
    target: enemy
    values: {damage: 4}
    upgrade: {values: {damage: 6}}
    do: [{attack: damage, times: this_turn.cards_played}]

  peening:
    description: Tap, tap, tap, all through the dinner hour.
    picture: peening
    cost: 1
    rarity: uncommon
    tags: [power, blade]
    upgrade: {cost: 0}
    triggers:
      - when: card_played
        if: event.card.tag.skill
        do: [apply: edge]
  notch_the_blade:
    name: Notch the Blade
    description: One stroke that it will not forgive.
    picture: notch_the_blade
    cost: 2
    rarity: uncommon
    tags: [attack, blade]
    target: enemy
    values: {each: 4}
    upgrade: {values: {each: 6}}
    do: [attack: 14 + each * self.status.edge, remove: edge]
  turn_the_flat:
    name: Turn the Flat
    description: Good steel has two uses.
    picture: turn_the_flat
    cost: 1
    rarity: uncommon
    tags: [skill, blade, hedge]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor + 2 * self.status.edge]
  backswing:
    description: What goes left comes right.
    picture: backswing
    cost: 0
    rarity: uncommon
    tags: [skill, blade]
    upgrade: {tags: [skill, retain, blade]}
    do: [{move_card: 1, from: discard_pile.where(it.tag.attack)}]
  thumb_the_edge:
    name: Thumb the Edge
    description: There is one way to be sure.
    picture: thumb_the_edge
    cost: 0
    rarity: uncommon
    tags: [skill, blade]
    values: {edge: 3}
    upgrade: {values: {edge: 5}}
    do: [lose_hp: 2, {apply: edge, stacks: edge}, draw: 1]

  dawn_to_dusk:
    name: Dawn to Dusk
    description: The field ends when the light does.
    picture: dawn_to_dusk
    cost: x
    rarity: rare
    tags: [attack, blade]
    values: {damage: 4}
    upgrade: {values: {damage: 5}}
    do: [{attack: damage, times: 2 * x, to: foes.lowest(it.hp)}]
  the_last_sheaf:
    description: Whatever lived in the corn is hiding in this one.
    picture: the_last_sheaf
    cost: 2
    rarity: rare
    tags: [attack, blade]
    target: enemy
    values: {damage: 15, limit: 15}
    upgrade: {values: {limit: 24}}
    do: [attack: damage, {destroy: target, if: target.hp <= limit}]
  aftermath:
    description: The second mowing, which is all that the word once meant.
    picture: aftermath
    cost: 2
    rarity: rare
    tags: [power, blade]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    triggers:
      - when: turn_end
        do: [{damage: each * self.status.edge, to: foes}]
  mowers_rhythm:
    name: Mower's Rhythm
    description: After the first acre, the scythe does it.
    picture: mowers_rhythm
    cost: 1
    rarity: rare
    tags: [power, blade]
    upgrade: {tags: [power, blade, innate]}
    triggers:
      - when: card_played
        if: event.card.tag.attack
        every: 2
        limit: 1
        per: turn
        do: [energy: 1, draw: 1]
  long_stroke:
    description: A sharp blade asks nothing of the arm.
    picture: long_stroke
    cost: 3
    rarity: uncommon
    tags: [attack, blade]
    values: {damage: 8}
    upgrade: {values: {damage: 11}}
    do: [{attack: damage, times: 2, to: foes}]
    hooks:
      card_cost: {add: -2, if: self.status.edge >= 3}

  # These join it to the other two builds.
  lay_the_hedge:
    name: Lay the Hedge
    description: The keener the cut, the thicker it comes back.
    picture: lay_the_hedge
    cost: 1
    rarity: uncommon
    tags: [skill, blade, hedge]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor, {apply: briar, stacks: 1 + self.status.edge}]
  topping_knife:
    description: One chop to each, all down the row.
    picture: topping_knife
    cost: 1
    rarity: uncommon
    tags: [attack, blade, garden]
    target: enemy
    values: {damage: 5}
    upgrade: {values: {damage: 7}}
    do: [{attack: damage, times: 1 + count(hand.where(it.tag.crop))}]
