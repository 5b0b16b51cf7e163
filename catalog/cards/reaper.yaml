# The Reaper's starting cards, and the Edge build: sharpen, then hit many times.
cards:
  swathe:
    description: Step, swing, breathe.
    cost: 1
    rarity: starter
    tags: [attack]
    target: enemy
    values: {damage: 6}
    upgrade: {values: {damage: 9}}
    do: [attack: damage]
  hunker:
    description: Weather passes.
    cost: 1
    rarity: starter
    tags: [skill]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor]
  whet:
    description: Time spent on the stone is never lost.
    cost: 0
    rarity: starter
    tags: [skill]
    values: {edge: 2}
    upgrade: {values: {edge: 3}}
    do: [{apply: edge, stacks: edge}]

  flail:
    description: Two sticks, one strap, no mercy.
    cost: 1
    tags: [attack]
    target: enemy
    values: {hits: 3}
    upgrade: {values: {hits: 4}}
    do: [{attack: 3, times: hits}]
  wide_arc:
    description: Stand well back.
    cost: 1
    tags: [attack]
    values: {damage: 6}
    upgrade: {values: {damage: 9}}
    do: [{attack: damage, to: foes}]
  strop:
    description: Head down, hands busy.
    cost: 1
    tags: [skill]
    values: {armor: 5, edge: 2}
    upgrade: {values: {armor: 7, edge: 3}}
    do: [armor: armor, {apply: edge, stacks: edge}]
  thresh:
    description: First, get the husk off.
    cost: 0
    tags: [attack]
    target: enemy
    values: {threshed: 2}
    upgrade: {values: {threshed: 3}}
    do: [attack: 2, {apply: threshed, stacks: threshed}]
  glean:
    description: Nothing is left lying.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 9}
    upgrade: {values: {damage: 12}}
    do:
      - {attack: damage, as: hit}
      - {if: hit.killed > 0, then: [energy: 1, draw: 2]}
  mowing_song:
    description: Each verse is longer than the last.
    cost: 1
    tags: [attack]
    target: enemy
    values: {damage: 4}
    upgrade: {values: {damage: 6}}
    do: [{attack: damage, times: this_turn.cards_played}]

  peening:
    description: Tap, tap, tap, all through the dinner hour.
    cost: 1
    rarity: uncommon
    tags: [power]
    upgrade: {cost: 0}
    triggers:
      - when: card_played
        if: event.card.tag.skill
        do: [apply: edge]
  notch_the_blade:
    description: One stroke that it will not forgive.
    cost: 2
    rarity: uncommon
    tags: [attack]
    target: enemy
    values: {each: 3}
    upgrade: {values: {each: 5}}
    do: [attack: 12 + each * self.status.edge, remove: edge]
  turn_the_flat:
    description: Good steel has two uses.
    cost: 1
    rarity: uncommon
    tags: [skill]
    values: {armor: 5}
    upgrade: {values: {armor: 8}}
    do: [armor: armor + 2 * self.status.edge]
  backswing:
    description: What goes left comes right.
    cost: 0
    rarity: uncommon
    tags: [skill]
    upgrade: {tags: [skill, retain]}
    do: [{move_card: 1, from: discard_pile.where(it.tag.attack)}]
  thumb_the_edge:
    description: There is one way to be sure.
    cost: 0
    rarity: uncommon
    tags: [skill]
    values: {edge: 3}
    upgrade: {values: {edge: 5}}
    do: [lose_hp: 2, {apply: edge, stacks: edge}, draw: 1]

  dawn_to_dusk:
    description: The field ends when the light does.
    cost: x
    rarity: rare
    tags: [attack]
    values: {damage: 4}
    upgrade: {values: {damage: 5}}
    do: [{attack: damage, times: 2 * x, to: foes.lowest(it.hp)}]
  the_last_sheaf:
    description: Whatever lived in the corn is hiding in this one.
    cost: 2
    rarity: rare
    tags: [attack]
    target: enemy
    values: {damage: 15, limit: 15}
    upgrade: {values: {limit: 24}}
    do: [attack: damage, {destroy: target, if: target.hp <= limit}]
  aftermath:
    description: The second mowing, which is all that the word once meant.
    cost: 2
    rarity: rare
    tags: [power]
    values: {each: 2}
    upgrade: {values: {each: 3}}
    triggers:
      - when: turn_end
        do: [{damage: each * self.status.edge, to: foes}]
