# The basics
# Every other recipe may use these.
statuses:
  strength:
    kind: buff
    signed: true
    hooks: {attack_dealt: {add: stacks}}
  weak:
    kind: debuff
    decay: round_end
    hooks: {attack_dealt: {multiply: 0.75}}
  vulnerable:
    kind: debuff
    decay: round_end
    hooks: {attack_taken: {multiply: 1.5}}
  poison:
    kind: debuff
    decay: turn_start
    triggers:
      - {when: turn_start, do: [lose_hp: stacks]}
cards:
  jab:
    cost: 1
    tags: [attack]
    target: enemy
    values: {power: 6}
    upgrade: {values: {power: 9}}
    do: [attack: power]
  brace: {cost: 1, tags: [skill], do: [armor: 5]}
  nick: {cost: 0, tags: [attack], target: enemy, do: [attack: 1]}
  nettle: {cost: 1, tags: [skill], target: enemy, do: [{apply: poison, stacks: 3}]}
  bleed: {cost: 0, tags: [skill], do: [lose_hp: 2]}
units:
  post: {hp: 50}
  bruiser: {hp: 50, moves: {slam: [attack: 10]}}
scenarios:
  the forecast counts strength, weak and vulnerable:
    encounter:
      player: {hp: 50, statuses: {vulnerable: 1}}
      enemies: [{unit: bruiser, statuses: {strength: 2, weak: 1}}]
    script:
      - expect: {enemy1.intent.hits: [13], forecast.hp_after: 37}
      - end
      - expect: {player.hp: 37}
---
# Deal damage equal to your armor
cards:
  shoulder_in: {cost: 1, target: enemy, do: [attack: self.armor]}
scenarios:
  armor becomes damage:
    encounter: {player: {hp: 50, deck: [brace, brace, shoulder_in]}, enemies: [post]}
    script:
      - play brace
      - play brace
      - play shoulder_in enemy1
      - expect: {enemy1.hp: 40, player.armor: 10}
---
# Deal more for each card with a tag
cards:
  full_barn:
    cost: 1
    tags: [harvest]
    target: enemy
    do:
      - attack: 6 + 2 * count(deck.where(it.tag.harvest))
scenarios:
  each harvest card adds two:
    encounter: {player: {hp: 50, deck: {full_barn: 3, jab: 4}}, enemies: [post]}
    script:
      - play full_barn enemy1
      - expect: {enemy1.hp: 38}
---
# Hit all enemies, and heal what they lost
# `as` names what a step did, for later steps to read.
cards:
  leech_tide:
    cost: 2
    do:
      - {attack: 4, to: enemies, as: hit}
      - heal: hit.hp_lost
scenarios:
  only HP really lost is healed:
    encounter: {player: {hp: 20, max_hp: 50, deck: [leech_tide]}, enemies: [post, {hp: 3}]}
    script:
      - play leech_tide
      - expect: {player.hp: 27, enemy1.hp: 46}
---
# Gain max HP on a kill
cards:
  trophy_cut:
    cost: 1
    target: enemy
    do:
      - {attack: 10, as: hit}
      - {max_hp: 3, if: hit.killed}
scenarios:
  max HP from a kill lasts for the run:
    campaign:
      player: {hp: 50, deck: {trophy_cut: 2}}
      encounters: [{enemies: [{hp: 15}]}, {enemies: [post]}]
    script:
      - play trophy_cut enemy1
      - expect: {player.max_hp: 50}
      - play trophy_cut enemy1
      - choose skip
      - expect: {player.max_hp: 53, enemy1.hp: 50}
---
# A card that grows each time it is played
cards:
  snowball:
    cost: 1
    target: enemy
    values: {power: 8}
    do:
      - attack: power
      - {modify: this, add: {power: 5}}
scenarios:
  the second play deals five more:
    encounter: {player: {hp: 50, deck: [snowball]}, enemies: [post]}
    script:
      - play snowball enemy1
      - end
      - play snowball enemy1
      - expect: {enemy1.hp: 29}
---
# Cost less for each wound
cards:
  grudge:
    cost: 4
    target: enemy
    hooks: {card_cost: {add: -this_battle.times_hurt}}
    do: [attack: 18]
scenarios:
  two wounds take two off the cost:
    encounter: {player: {hp: 50, deck: [grudge, bleed, bleed]}, enemies: [post]}
    script:
      - {refuse: play grudge enemy1, because: energy}
      - play bleed
      - play bleed
      - play grudge enemy1
      - expect: {energy: 1, enemy1.hp: 32}
---
# Playable only on a condition
cards:
  single_mind:
    cost: 0
    tags: [attack]
    target: enemy
    hooks: {can_play: {deny: not hand.all(it.tag.attack)}}
    do: [attack: 14]
scenarios:
  a skill in hand forbids it:
    encounter: {player: {hp: 50, deck: [single_mind, jab, brace]}, enemies: [post]}
    script:
      - {refuse: play single_mind enemy1, because: cancelled}
      - play brace
      - play single_mind enemy1
      - expect: {enemy1.hp: 36}
---
# Exhaust your hand for damage
cards:
  stubble_fire:
    cost: 2
    target: enemy
    do:
      - {exhaust: all, as: burnt}
      - attack: 7 * count(burnt.cards)
scenarios:
  seven for each card exhausted:
    encounter: {player: {hp: 50, deck: [stubble_fire, jab, jab, brace]}, enemies: [post]}
    script:
      - play stubble_fire enemy1
      - expect: {enemy1.hp: 29, exhaust_pile: [jab, jab, brace]}
---
# Put a discarded card on top of the draw pile
cards:
  second_thought:
    cost: 0
    do:
      - {move_card: 1, from: discard_pile, pile: draw, at: top}
scenarios:
  the chosen card goes on top:
    encounter: {player: {hp: 50, deck: {second_thought: 1, brace: 1, nick: 4}}, enemies: [post]}
    script:
      - play nick enemy1
      - play brace
      - play second_thought
      - choose brace
      - expect: {draw_pile: [brace, nick], discard_pile: [nick, second_thought]}
---
# Look at the top three cards, and discard any
cards:
  sift:
    cost: 0
    do:
      - {discard: any, from: draw_pile.take(3)}
scenarios:
  only the top three are offered:
    encounter:
      player: {hp: 50, deck: [sift, jab, brace, nick, bleed]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play sift
      - refuse: choose bleed
      - choose jab nick
      - expect: {draw_pile: [brace, bleed]}
---
# Choose one of three random rare cards
# `pool.ID` is new copies of a deck's cards.
cards:
  pedlars_pack:
    cost: 1
    do:
      - move_card: 1
        from: pool.wares.where(it.rarity == 'rare')
        offer: 3
        as: found
      - {modify: found.cards, set: {cost: 0}, lasts: turn}
  gold_axe: {cost: 3, rarity: rare, target: enemy, do: [attack: 20]}
  gold_helm: {cost: 3, rarity: rare, do: [armor: 20]}
  gold_cup: {cost: 3, rarity: rare, do: [heal: 20]}
decks:
  wares: [gold_axe, gold_helm, gold_cup, jab]
scenarios:
  the card found is free for one turn:
    encounter: {player: {hp: 50, deck: [pedlars_pack]}, enemies: [post]}
    script:
      - play pedlars_pack
      - refuse: choose jab
      - choose gold_axe
      - play gold_axe enemy1
      - expect: {energy: 2}
      - end
      - play gold_axe enemy1
      - expect: {energy: 0, enemy1.hp: 10}
---
# Play the top card, and exhaust it
cards:
  blind_swing:
    cost: 1
    do:
      - {play: 1, from: draw_pile, pick: first, as: top}
      - exhaust: top.cards
scenarios:
  the top card is played for free:
    encounter:
      player: {hp: 50, deck: [blind_swing, jab, brace]}
      enemies: [post]
      rules: {starting_hand: 1}
    script:
      - play blind_swing
      - expect: {enemy1.hp: 44, energy: 2, exhaust_pile: [jab], draw_pile: [brace]}
---
# Your next attack is played twice
statuses:
  echo:
    kind: buff
    decay: turn_end
    decay_all: true
    triggers:
      - {when: card_played, if: event.card.tag.attack, spend: 1, do: [replay: event.card]}
cards:
  follow_through: {cost: 0, tags: [skill], do: [apply: echo]}
scenarios:
  only the next attack echoes:
    encounter: {player: {hp: 50, deck: [follow_through, brace, jab, jab]}, enemies: [post, post]}
    script:
      - play follow_through
      - play brace
      - play jab enemy2
      - expect: {player.armor: 5, enemy2.hp: 38}
      - play jab enemy1
      - expect: {enemy1.hp: 44}
---
# Upgrade a card in your hand
cards:
  hone:
    cost: 0
    do:
      - {upgrade: 1, from: hand.where(it.upgradable)}
scenarios:
  the upgrade ends with the battle:
    campaign:
      player: {hp: 50, deck: [hone, jab, brace]}
      encounters: [{enemies: [{hp: 9}]}, {enemies: [post]}]
    script:
      - play hone
      - play jab+ enemy1
      - choose skip
      - expect: {hand: [hone, jab, brace]}
---
# Answer being discarded
# With `of: this`, a card hears what happens to it, wherever it has gone.
cards:
  loose_page:
    tags: [unplayable]
    triggers:
      - {when: card_discarded, of: this, do: [draw: 2]}
  toss: {cost: 0, do: [discard: 1]}
scenarios:
  a discard by a card draws two:
    encounter:
      player: {hp: 50, deck: [toss, loose_page, loose_page, jab, brace, nick, nick]}
      enemies: [post]
      rules: {starting_hand: 3, draw_per_turn: 0}
    script:
      - play toss
      - choose loose_page
      - expect: {hand: [loose_page, jab, brace]}
      - end
      - expect: {draw_pile: [nick, nick]}
---
# Fill your hand, and draw no more
statuses:
  sated:
    kind: debuff
    decay: turn_end
    decay_all: true
    max_stacks: 1
    hooks: {can_draw: {deny: true}}
cards:
  armful:
    cost: 0
    do:
      - draw: hand_max - count(hand)
      - {apply: sated, to: self}
scenarios:
  the second armful draws nothing:
    encounter: {player: {hp: 50, deck: {armful: 2, jab: 20}}, enemies: [post]}
    script:
      - play armful
      - expect: {count(hand): 10}
      - play armful
      - expect: {count(hand): 9}
      - end
      - expect: {count(hand): 5}
---
# Choose one of two effects
cards:
  crossroads:
    cost: 1
    target: enemy
    do:
      - choose_one:
          - {name: Strike, do: [attack: 9]}
          - {name: Guard, do: [armor: 7]}
scenarios:
  only the chosen mode runs:
    encounter: {player: {hp: 50, deck: {crossroads: 2}}, enemies: [bruiser]}
    script:
      - play crossroads enemy1
      - choose guard
      - expect: {enemy1.hp: 50, forecast.hp_loss: 3}
      - play crossroads enemy1
      - choose strike
      - expect: {enemy1.hp: 41, player.armor: 7}
---
# Double an enemy's poison
cards:
  fester:
    cost: 1
    target: enemy
    do:
      - {apply: poison, stacks: target.status.poison}
scenarios:
  doubled poison kills before the move:
    encounter: {player: {hp: 50, deck: [nettle, fester]}, enemies: [{unit: bruiser, hp: 6}]}
    script:
      - play nettle enemy1
      - expect: {forecast.hp_loss: 10}
      - play fester enemy1
      - expect: {enemy1.status.poison: 6, enemy1.intent.acts: false, forecast.outcome: won}
---
# Gain strength until the end of the turn
# `lasts` counts the holder's turns, so on an enemy it covers the coming move.
cards:
  deep_breath:
    cost: 0
    do:
      - {apply: strength, stacks: 2, lasts: turn}
  trip:
    cost: 0
    target: enemy
    do:
      - {apply: strength, stacks: -4, to: target, lasts: turn}
scenarios:
  only the borrowed stacks go:
    encounter: {player: {hp: 50, statuses: {strength: 1}, deck: [deep_breath, jab]}, enemies: [post]}
    script:
      - play deep_breath
      - play jab enemy1
      - end
      - expect: {enemy1.hp: 41, player.status.strength: 1}
  a tripped enemy is weaker for one move:
    encounter: {player: {hp: 50, deck: [trip]}, enemies: [bruiser]}
    script:
      - play trip enemy1
      - expect: {forecast.hp_loss: 6}
      - end
      - expect: {player.hp: 44, forecast.hp_loss: 10}
---
# Gain energy and a card next turn
cards:
  early_night:
    cost: 1
    do:
      - {delay: 1, at: turn_start, do: [energy: 2, draw: 1]}
scenarios:
  it pays out once, next turn:
    encounter: {player: {hp: 50, deck: {early_night: 1, jab: 15}}, enemies: [post]}
    script:
      - play early_night
      - end
      - expect: {energy: 5, count(hand): 6}
      - end
      - expect: {energy: 3, count(hand): 5}
---
# Hit the weakest enemy three times
# Each hit of `times` picks its target again.
cards:
  cull:
    cost: 1
    do:
      - {attack: 4, times: 3, to: enemies.lowest(it.hp)}
scenarios:
  the third hit finds a new target:
    encounter: {player: {hp: 50, deck: [cull]}, enemies: [post, {hp: 7}, {hp: 20}]}
    script:
      - play cull
      - expect: {enemy1.hp: 50, enemy2.alive: false, enemy3.hp: 16}
---
# Answer an enemy's intent
cards:
  read_the_swing:
    cost: 0
    target: enemy
    do:
      - {apply: weak, stacks: 2, if: target.intent.attacks}
scenarios:
  only an attacker is weakened:
    encounter: {player: {hp: 50, deck: {read_the_swing: 2}}, enemies: [post, bruiser]}
    script:
      - play read_the_swing enemy1
      - play read_the_swing enemy2
      - expect: {enemy1.status.weak: 0, enemy2.status.weak: 2, enemy2.intent.hits: [7]}
---
# Draw a card, and look at what it is
cards:
  rummage:
    cost: 0
    do:
      - {draw: 1, as: drawn}
      - {armor: 3, if: drawn.cards.any(it.tag.skill)}
scenarios:
  a skill gives armor and an attack does not:
    encounter:
      player: {hp: 50, deck: [rummage, rummage, jab, brace]}
      enemies: [post]
      rules: {starting_hand: 2}
    script:
      - play rummage
      - expect: {player.armor: 0}
      - play rummage
      - expect: {player.armor: 3}
---
# Negate the next debuff
# A `before` trigger holds an effect back, and `cancel` stops it.
statuses:
  charm:
    kind: buff
    triggers:
      - {before: status_gained, if: event.status.kind == 'debuff', spend: 1, do: [cancel: true]}
scenarios:
  one charm stops one debuff:
    encounter:
      player: {hp: 50, statuses: {charm: 1}}
      enemies: [{hp: 50, moves: {hex: [apply: vulnerable, attack: 10]}}]
    script:
      - expect: {forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, player.status.charm: 0, forecast.hp_loss: 15}
---
# Reduce all damage to 1
statuses:
  mist_form:
    kind: buff
    decay: round_end
    hooks: {damage_taken: {at_most: 1}}
scenarios:
  each hit deals one:
    encounter: {player: {hp: 50, statuses: {mist_form: 1}}, enemies: [bruiser, bruiser]}
    script:
      - expect: {enemy1.intent.hits: [1], forecast.hp_loss: 2}
      - end
      - expect: {player.hp: 48, forecast.hp_loss: 20}
---
# Prevent the next loss of HP
statuses:
  straw_double:
    kind: buff
    triggers:
      - {before: damaged, spend: 1, do: [cancel: true]}
scenarios:
  a hit that armor stops does not spend it:
    encounter:
      player: {hp: 50, statuses: {straw_double: 1}, deck: {brace: 2}}
      enemies: [bruiser, {unit: bruiser, statuses: {strength: 5}}, bruiser]
    script:
      - play brace
      - play brace
      - expect: {forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, player.status.straw_double: 0}
---
# Keep armor between turns
relics:
  mortar: {hooks: {armor_reset: {deny: true}}}
  lime_wash: {hooks: {armor_lost: {at_most: 15}}}
scenarios:
  all armor is kept:
    encounter: {player: {hp: 50, relics: [mortar], deck: [brace]}, enemies: [post]}
    script:
      - play brace
      - end
      - expect: {player.armor: 5}
  only fifteen armor is lost:
    encounter:
      player: {hp: 50, relics: [lime_wash], deck: {brace: 4}}
      enemies: [post]
      rules: {energy_per_turn: 4}
    script: [play brace, play brace, play brace, play brace, end, expect: {player.armor: 5}]
---
# Skills cost 0, and exhaust
cards:
  spendthrift:
    cost: 3
    tags: [power]
    hooks: {card_cost: {at_most: 0, if: card.tag.skill}}
    triggers:
      - {when: card_played, if: event.card.tag.skill, do: [exhaust: event.card]}
scenarios:
  skills are free once:
    encounter: {player: {hp: 50, deck: [spendthrift, brace, jab]}, enemies: [post]}
    script:
      - play spendthrift
      - play brace
      - {refuse: play jab enemy1, because: energy}
      - expect: {player.armor: 5, exhaust_pile: [brace]}
---
# Count cards, in a turn or across battles
relics:
  drumstick:
    triggers:
      - {when: card_played, if: event.card.tag.attack, every: 3, per: turn, do: [apply: strength]}
  tally_stick:
    triggers:
      - {when: card_played, every: 10, per: run, do: [draw: 1]}
scenarios:
  the count of attacks starts again each turn:
    encounter: {player: {hp: 50, relics: [drumstick], deck: {nick: 5}}, enemies: [post]}
    script:
      - play nick enemy1
      - play nick enemy1
      - end
      - play nick enemy1
      - play nick enemy1
      - expect: {player.status.strength: 0}
      - play nick enemy1
      - expect: {player.status.strength: 1}
  the count of cards carries into the next battle:
    campaign:
      player: {hp: 50, relics: [tally_stick], deck: {bleed: 4, nick: 4}}
      encounters: [{enemies: [{hp: 1}]}, {enemies: [post]}]
    script: [play bleed, play bleed, play bleed, play bleed, play nick enemy1, choose skip,
             play bleed, play bleed, play bleed, play bleed, expect: {count(hand): 1},
             play nick enemy1, expect: {count(hand): 1}]
---
# The first time you lose HP
relics:
  smelling_salts:
    triggers:
      - {when: damaged, limit: 1, do: [draw: 3]}
scenarios:
  only the first wound draws:
    encounter: {player: {hp: 50, relics: [smelling_salts], deck: {bleed: 12}}, enemies: [post]}
    script:
      - play bleed
      - expect: {count(hand): 7}
      - play bleed
      - expect: {count(hand): 6}
---
# Deal damage whenever you gain armor
cards:
  spiked_wall:
    cost: 1
    tags: [power]
    triggers:
      - {when: armor_gained, do: [{damage: 3, to: enemies.random}]}
scenarios:
  each gain of armor hits one enemy:
    encounter: {player: {hp: 50, deck: [spiked_wall, brace, brace]}, enemies: [post, post]}
    script:
      - play spiked_wall
      - play brace
      - play brace
      - expect: {enemies.sum(it.hp): 94}
---
# Rise again, once a run
relics:
  ember_heart:
    triggers:
      - {before: died, limit: 1, per: run, do: [heal: self.max_hp / 2]}
scenarios:
  the second death is final:
    campaign:
      player: {hp: 5, max_hp: 16, relics: [ember_heart], deck: [jab]}
      encounters: [{enemies: [{unit: bruiser, hp: 6}]}, {enemies: [bruiser]}]
    script:
      - expect: {forecast.lethal: false, forecast.hp_after: 8}
      - end
      - play jab enemy1
      - choose skip
      - expect: {player.hp: 8, forecast.lethal: true}
---
# Stances
# Statuses in one `slot` replace each other.
statuses:
  calm:
    kind: neutral
    slot: stance
    max_stacks: 1
    triggers:
      - {when: status_lost, of: this, do: [energy: 2]}
  fury:
    kind: neutral
    slot: stance
    max_stacks: 1
    hooks: {attack_dealt: {multiply: 2}, attack_taken: {multiply: 2}}
cards:
  settle: {cost: 1, do: [apply: calm]}
  boil_over: {cost: 1, do: [apply: fury]}
scenarios:
  fury replaces calm, which pays two energy:
    encounter: {player: {hp: 50, deck: [settle, boil_over]}, enemies: [bruiser]}
    script:
      - play settle
      - play boil_over
      - expect: {energy: 3, player.status.calm: 0, forecast.hp_loss: 20}
---
# No more than three cards a turn
relics:
  short_tether:
    hooks: {can_play: {deny: this_turn.cards_played >= 3}}
scenarios:
  the fourth card waits for the next turn:
    encounter: {player: {hp: 50, relics: [short_tether], deck: {nick: 5}}, enemies: [post]}
    script:
      - play nick enemy1
      - play nick enemy1
      - play nick enemy1
      - {refuse: play nick enemy1, because: cancelled}
      - end
      - play nick enemy1
---
# Answer a shuffle, and a victory
relics:
  worn_sieve:
    triggers: [{when: shuffled, do: [armor: 6]}]
  hip_flask:
    triggers: [{when: battle_won, do: [heal: 6]}]
scenarios:
  a shuffle gives armor and a win heals:
    encounter:
      player: {hp: 30, max_hp: 50, relics: [worn_sieve, hip_flask], deck: [jab]}
      enemies: [{hp: 6}]
    script:
      - end
      - expect: {player.armor: 6}
      - play jab enemy1
      - expect: {player.hp: 36, phase: BattleWon}
---
# Gain armor when first hit
units:
  woodlouse:
    hp: 20
    triggers:
      - {when: attacked, limit: 1, do: [armor: 4]}
scenarios:
  it curls up once:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [woodlouse]}
    script:
      - play jab enemy1
      - expect: {enemy1.hp: 14, enemy1.armor: 4}
      - play jab enemy1
      - expect: {enemy1.hp: 12, enemy1.armor: 0}
---
# Sleep for three turns, or until hurt
units:
  old_boar:
    hp: 60
    graph:
      interrupts:
        - {if: turn > 3 or this_battle.hp_lost > 0, goto: gore, once: true}
      nodes:
        sleep: {do: []}
        gore: {do: [attack: 18], next: gore}
scenarios:
  it wakes on the fourth turn:
    encounter: {player: {hp: 50}, enemies: [old_boar]}
    script: [end, end, expect: {enemy1.intent.kinds: [idle]}, end, expect: {forecast.hp_loss: 18}]
  a wound wakes it where the player can see:
    encounter: {player: {hp: 50, deck: [nick]}, enemies: [old_boar]}
    script:
      - play nick enemy1
      - expect: {enemy1.intent.move: gore, forecast.hp_loss: 18}
---
# Split at half HP
units:
  great_mould:
    hp: 20
    graph:
      interrupts:
        - {if: self.hp <= self.max_hp / 2, goto: split}
      nodes:
        smother: [attack: 12]
        split: [{summon: mould, count: 2, hp: self.hp}, flee: self]
  mould: {hp: 10, moves: {smear: [attack: 4]}}
scenarios:
  both halves have the HP that was left:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [great_mould]}
    script:
      - play jab enemy1
      - play jab enemy1
      - expect: {enemy1.intent.kinds: [flee, summon], forecast.hp_loss: 0}
      - end
      - expect: {enemies: [enemy2, enemy3], enemy2.hp: 8, enemy3.max_hp: 8, forecast.hp_loss: 8}
---
# Change mode after so much damage, and need more each time
statuses:
  patience:
    kind: neutral
    triggers:
      - {when: damaged, do: [{apply: patience, stacks: -event.amount}]}
  shifts: {kind: neutral, text: How many times it has closed up.}
units:
  iron_mill:
    hp: 200
    statuses: {patience: 30}
    graph:
      interrupts:
        - {if: self.status.patience == 0, goto: close_up}
      nodes:
        grind: [attack: 10]
        close_up:
          - armor: 20
          - apply: shifts
          - {apply: patience, stacks: 30 + 10 * self.status.shifts}
scenarios:
  thirty damage closes it, and then it needs forty:
    encounter: {player: {hp: 50, statuses: {strength: 9}, deck: {jab: 2}}, enemies: [iron_mill]}
    script:
      - play jab enemy1
      - expect: {enemy1.intent.move: grind}
      - play jab enemy1
      - expect: {enemy1.intent.move: close_up, forecast.hp_loss: 0}
      - end
      - expect: {enemy1.status.patience: 40, enemy1.intent.move: grind}
---
# Gain strength whenever you play a skill
units:
  goaded_ram:
    unit: bruiser
    triggers:
      - when: card_played
        of: foes
        if: event.card.tag.skill
        do: [{apply: strength, stacks: 2}]
scenarios:
  a skill raises its intent at once:
    encounter: {player: {hp: 50, deck: [jab, brace]}, enemies: [goaded_ram]}
    script:
      - play jab enemy1
      - expect: {enemy1.intent.hits: [10]}
      - play brace
      - expect: {enemy1.intent.hits: [12], forecast.hp_loss: 7}
---
# Steal gold and flee
statuses:
  loot:
    kind: neutral
    triggers: [{when: died, do: [gold: stacks]}]
units:
  magpie:
    hp: 6
    moves:
      snatch:
        - {gold: -15, as: theft}
        - {apply: loot, stacks: theft.amount}
      fly_off: [flee: self]
scenarios:
  killing it returns what it really took:
    encounter: {player: {hp: 50, gold: 10, deck: [jab]}, enemies: [magpie]}
    script: [end, expect: {gold: 0}, play jab enemy1, expect: {gold: 10}]
  it keeps the gold if it gets away:
    encounter: {player: {hp: 50, gold: 40}, enemies: [magpie]}
    script:
      - end
      - expect: {enemy1.intent.kinds: [flee], forecast.outcome: won}
      - end
      - expect: {gold: 25, phase: BattleWon}
---
# Heal the most wounded ally, and attack when alone
units:
  hedge_nurse:
    hp: 20
    graph:
      interrupts:
        - {if: count(allies) == 0, goto: scratch}
      nodes:
        tend: [{heal: 8, to: allies.highest(it.missing_hp)}]
        scratch: {do: [attack: 5], next: scratch}
scenarios:
  it tends the worst wound:
    encounter:
      player: {hp: 50}
      enemies: [hedge_nurse, {hp: 5, max_hp: 8}, {hp: 30, max_hp: 50}]
    script: [expect: {enemy1.intent.kinds: [heal]}, end, expect: {enemy2.hp: 5, enemy3.hp: 38}]
  it attacks once it is alone:
    encounter: {player: {hp: 50, deck: [jab]}, enemies: [hedge_nurse, {hp: 6}]}
    script: [play jab enemy2, expect: {forecast.hp_loss: 5}]
---
# Summon up to three minions, which flee when it dies
units:
  rat_king:
    hp: 6
    triggers: [{when: died, do: [flee: allies]}]
    graph:
      nodes:
        decide: {branch: [{if: count(allies) < 3, goto: whistle}, goto: bite]}
        whistle: [summon: rat]
        bite: [attack: 7]
  rat: {hp: 4, moves: {nip: [attack: 1]}}
scenarios:
  it stops at three, and they leave with it:
    encounter: {player: {hp: 50, deck: [jab]}, enemies: [rat_king, rat, rat]}
    script:
      - expect: {enemy1.intent.kinds: [summon], forecast.hp_loss: 2}
      - end
      - expect: {enemy1.intent.move: bite, forecast.hp_loss: 10}
      - play jab enemy1
      - expect: {phase: BattleWon}
---
# Rise once, with a new graph
units:
  barrow_knight:
    hp: 6
    max_hp: 40
    moves: {cut: [attack: 8]}
    triggers:
      - before: died
        limit: 1
        do: [heal: self.max_hp, remove: debuffs, follow: risen]
flowgraphs:
  risen:
    nodes:
      rage: [{attack: 6, times: 3}]
scenarios:
  it rises clean, with a new intent:
    encounter: {player: {hp: 50, deck: [nettle, jab]}, enemies: [barrow_knight]}
    script:
      - play nettle enemy1
      - play jab enemy1
      - expect: {enemy1.hp: 40, enemy1.status.poison: 0, enemy1.intent.hits: [6, 6, 6]}
---
# End your turn after every twelfth card
units:
  curfew_bell:
    hp: 99
    triggers:
      - {when: card_played, of: foes, every: 12, do: [end_turn: true]}
scenarios:
  the twelfth card ends the turn:
    encounter: {player: {hp: 50, deck: {bleed: 12}}, enemies: [curfew_bell]}
    script: [play bleed, play bleed, play bleed, play bleed, play bleed, end,
             play bleed, play bleed, play bleed, play bleed, play bleed, end,
             play bleed, expect: {turn: 3}, play bleed, expect: {turn: 4}]
---
# Must be killed first
units:
  gatepost:
    hp: 6
    hooks: {can_be_targeted: {deny: true, of: allies}}
scenarios:
  its ally is out of reach until it falls:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [gatepost, post]}
    script:
      - {refuse: play jab enemy2, because: target}
      - play jab enemy1
      - play jab enemy2
      - expect: {enemy2.hp: 44}
---
# Strengthen allies while it lives
units:
  drummer:
    hp: 6
    hooks: {attack_dealt: {add: 2, of: allies}}
scenarios:
  the aura dies with it:
    encounter: {player: {hp: 50, deck: [jab]}, enemies: [drummer, bruiser]}
    script:
      - expect: {enemy2.intent.hits: [12]}
      - play jab enemy1
      - expect: {enemy2.intent.hits: [10]}
---
# Count down and explode
units:
  puffball:
    hp: 30
    moves:
      three: []
      two: []
      one: []
      burst: [damage: 25, destroy: self]
scenarios:
  it bursts on the fourth turn:
    encounter: {player: {hp: 50}, enemies: [puffball]}
    script:
      - end
      - end
      - expect: {forecast.hp_loss: 0}
      - end
      - expect: {forecast.hp_loss: 25, forecast.outcome: won}
      - end
      - expect: {player.hp: 25, phase: BattleWon}
---
# Survive six turns, or keep an ally alive
encounters:
  until_dawn:
    player: {hp: 70}
    enemies: [bruiser]
    rules: {win_if: turn > 6}
  the_lamb:
    player: {hp: 50}
    allies: [{name: Lamb, hp: 12}]
    enemies: [{hp: 50, moves: {snap: [{attack: 8, to: foes.lowest(it.hp)}]}}]
    rules: {lose_if: count(allies) == 0}
scenarios:
  six turns survived is a win:
    encounter: until_dawn
    script: [end, end, end, end, expect: {forecast.outcome: none},
             end, expect: {forecast.outcome: won}, end, expect: {phase: BattleWon}]
  the forecast sees the lamb fall:
    encounter: the_lamb
    script:
      - end
      - expect: {ally1.hp: 4, forecast.hp_loss: 0, forecast.outcome: lost}
      - end
      - expect: {phase: BattleLost}
---
# A second wave
encounters:
  two_waves:
    player: {hp: 50, deck: [jab]}
    enemies: [{hp: 6}]
    triggers:
      - when: died
        of: foes
        if: count(enemies) == 0
        limit: 1
        do: [{summon: bruiser, count: 2, side: foes}]
scenarios:
  the second wave arrives with its intents:
    encounter: two_waves
    script:
      - play jab enemy1
      - expect: {phase: PlayerPhase, enemies: [enemy2, enemy3], forecast.hp_loss: 20}
---
# Everything takes damage each turn
encounters:
  hailstorm:
    player: {hp: 50}
    enemies: [bruiser, {unit: bruiser, hp: 1}]
    triggers:
      - {when: turn_end, do: [{damage: 1, to: everyone}]}
scenarios:
  the hail is in the forecast:
    encounter: hailstorm
    script:
      - expect: {enemy2.intent.acts: false, forecast.hp_loss: 11}
      - end
      - expect: {player.hp: 39, enemy1.hp: 49}
---
# Minions that act on play, on death, when hurt or healed, and as a turn starts or ends
# A minion card's `do` runs when it is played. In its unit's triggers, `self` is the minion.
cards:
  mole: {cost: 1, minion: {attack: 1, hp: 2}, do: [draw: 1]}
  puffball:
    cost: 1
    minion: {hp: 1, triggers: [{when: died, do: [{damage: 3, to: foes}]}]}
  badger:
    cost: 1
    minion:
      attack: 1
      hp: 14
      triggers:
        - {when: damaged, do: [{grow: self, attack: 2}]}
        - {when: healed, do: [energy: 1]}
        - {when: turn_start, do: [heal: 1]}
        - {when: turn_end, do: [{damage: 1, to: foes.random}]}
units:
  mower: {hp: 50, moves: {sweep: [{attack: 4, to: foe_minions}]}}
scenarios:
  each minion acts at its own moment:
    encounter:
      player: {hp: 50, deck: [mole, puffball, badger, brace]}
      enemies: [mower]
      rules: {starting_hand: 3}
    script:
      - play mole
      - expect: {hand: [puffball, badger, brace]}
      - play puffball
      - play badger
      - end
      - expect: {graveyard: [mole, puffball], enemy1.hp: 46}
      - expect: {ally3.attack: 3, ally3.hp: 11, energy: 4}
---
# Target modes
# `target` is what the player aims at. Where there is nothing to choose, the step's `to` says who.
cards:
  ewe: {cost: 0, minion: {attack: 1, hp: 9}}
  pelt: {cost: 0, target: enemy, do: [damage: 1]}
  salve: {cost: 0, target: friend, do: [{heal: 1, to: target}]}
  prod: {cost: 0, target: minion, do: [damage: 2]}
  dun: {cost: 0, target: hero, do: [{lose_hp: 1, to: target}]}
  sleet: {cost: 0, do: [{damage: 1, to: foes}]}
  fold: {cost: 0, do: [{armor: 1, to: team}]}
  tremor: {cost: 0, do: [{damage: 2, to: all_minions}]}
  stray_shot: {cost: 0, do: [{damage: 5, to: foe_minions.random}, lose_hp: 1]}
scenarios:
  each card reaches only what its mode allows:
    encounter:
      player: {hp: 50, deck: [ewe, pelt, salve, prod, dun, sleet, fold, tremor, stray_shot]}
      opponent: {hp: 50, deck: [ewe]}
      rules: {starting_hand: 9, discard_hand: false, draw_per_turn: 0}
    script:
      - play ewe
      - end
      - play ewe
      - end
      - {refuse: play pelt ally1, because: target}
      - {refuse: play salve enemy1, because: target}
      - {refuse: play prod opponent, because: target}
      - {refuse: play dun enemy1, because: target}
      - play pelt enemy1
      - play prod ally1
      - play salve ally1
      - play dun opponent
      - expect: {ally1.hp: 8, enemy1.hp: 8, opponent.hp: 49}
      - play sleet
      - play fold
      - play tremor
      - expect: {ally1.hp: 7, enemy1.hp: 5, player.armor: 1, opponent.hp: 48}
      - play stray_shot
      - expect: {opponent.graveyard: [ewe], player.hp: 49}
---
# A buff that lasts two turns, and silence
# `lasts` counts the turns of whoever holds the status.
statuses:
  roused: {kind: buff, max_stacks: 1, hooks: {attack: {add: 2}, max_hp: {add: 2}}}
cards:
  hob:
    cost: 0
    minion: {attack: 1, hp: 3, triggers: [{when: turn_end, do: [{damage: 1, to: foes}]}]}
  rouse: {cost: 0, target: friendly_minion, do: [{apply: roused, to: target, lasts: 2}]}
  hush: {cost: 0, target: minion, do: [silence: target]}
scenarios:
  the buff ends with the second turn:
    encounter: {player: {hp: 50, deck: [hob, rouse]}, enemies: [post]}
    script:
      - play hob
      - play rouse ally1
      - end
      - expect: {ally1.attack: 3, ally1.hp: 5}
      - end
      - expect: {ally1.attack: 1, ally1.hp: 3, enemy1.hp: 48}
  silence takes the buff and the minion's own text:
    encounter: {player: {hp: 50, deck: [hob, rouse, hush]}, enemies: [post]}
    script:
      - play hob
      - play rouse ally1
      - play hush ally1
      - end
      - expect: {ally1.attack: 1, ally1.hp: 3, enemy1.hp: 50}
---
# Hidden traps, and equipment that wears out
# A trap has one charge, which any of its triggers spends. Both are discarded with their last charge.
cards:
  tripwire:
    cost: 1
    type: trap
    triggers: [{before: attacks, of: foes, do: [cancel: true]}]
  gag:
    cost: 1
    type: trap
    triggers: [{before: card_played, of: foes, do: [cancel: true]}]
  cudgel:
    cost: 1
    type: equipment
    charges: 2
    hooks: {attack: {add: 4}}
    triggers: [{when: attacks, spend: 1, do: []}]
scenarios:
  each trap springs once, and the cudgel lands two blows:
    encounter:
      player: {hp: 50, deck: [tripwire, gag]}
      opponent: {hp: 50, deck: [jab, cudgel]}
      rules: {draw_per_turn: 0}
    script:
      - play tripwire
      - play gag
      - end
      - play jab player
      - play cudgel
      - attack opponent player
      - expect: {player.hp: 50, in_play: []}
      - end
      - end
      - attack opponent player
      - end
      - end
      - attack opponent player
      - expect: {player.hp: 42, opponent.discard_pile: [jab, cudgel]}
---
# Take wounds a turn late
statuses:
  owed:
    kind: debuff
    decay: turn_end
    decay_all: true
    triggers: [{when: turn_end, do: [lose_hp: stacks]}]
relics:
  slate:
    triggers:
      - before: damaged
        if: event.source != self
        do: [cancel: true, {apply: owed, stacks: event.amount, to: self}]
scenarios:
  the wound lands as the next turn ends:
    encounter: {player: {hp: 50, relics: [slate]}, enemies: [bruiser]}
    script:
      - expect: {forecast.hp_loss: 0}
      - end
      - expect: {player.hp: 50, player.status.owed: 10, forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, player.status.owed: 10}
---
# Take a hit for an ally
units:
  sheepdog:
    hp: 8
    triggers:
      - {before: attacked, of: allies, do: [cancel: true, {damage: event.amount, to: self}]}
scenarios:
  the dog takes the first hit, and falls:
    encounter: {player: {hp: 50}, allies: [sheepdog], enemies: [bruiser, bruiser]}
    script:
      - expect: {forecast.hp_loss: 10}
      - end
      - expect: {player.hp: 40, ally1.alive: false}
---
# Poison that spreads on death
relics:
  plague_bell:
    triggers:
      - when: died
        of: foes
        if: event.target.status.poison > 0
        do: [{apply: poison, stacks: event.target.status.poison, to: enemies}]
scenarios:
  the dead pass their poison on:
    encounter:
      player: {hp: 50, relics: [plague_bell], deck: [nettle]}
      enemies: [{hp: 2}, bruiser]
    script:
      - play nettle enemy1
      - end
      - expect: {enemy1.alive: false, enemy2.status.poison: 2}
---
# A keyword of your own
# A `signal` is an event that any trigger can hear.
cards:
  toll: {cost: 1, do: [{signal: chime, amount: 2}]}
  belfry:
    cost: 0
    tags: [power]
    triggers:
      - {when: signal.chime, do: [{damage: event.amount, to: enemies}]}
  handbell:
    cost: 0
    tags: [retain]
    values: {guard: 1}
    do: [armor: guard]
    triggers:
      - {when: signal.chime, do: [{modify: this, add: {guard: 3}, lasts: played}]}
scenarios:
  a power and a card in hand both hear it:
    encounter: {player: {hp: 50, deck: [belfry, handbell, toll]}, enemies: [post]}
    script:
      - play belfry
      - play toll
      - play handbell
      - expect: {enemy1.hp: 48, player.armor: 4}
      - end
      - play handbell
      - expect: {player.armor: 1}
---
# Work out an amount for each enemy
cards:
  lance_the_boils:
    cost: 2
    do:
      - for_each: enemies.where(it.status.poison > 0)
        do:
          - {lose_hp: 3 * it.status.poison, to: it}
          - {remove: poison, to: it}
scenarios:
  each enemy pays for its own poison:
    encounter:
      player: {hp: 50, deck: [lance_the_boils]}
      enemies: [{hp: 50, statuses: {poison: 2}}, post, {hp: 50, statuses: {poison: 5}}]
    script:
      - play lance_the_boils
      - expect: {enemy1.hp: 44, enemy2.hp: 50, enemy3.hp: 35, enemy3.status.poison: 0}
---
# An enemy that cancels your first skill each turn
units:
  heckler:
    hp: 30
    triggers:
      - before: card_played
        of: foes
        if: event.card.tag.skill
        limit: 1
        per: turn
        do: [cancel: true]
scenarios:
  the first skill is paid for and lost:
    encounter: {player: {hp: 50, deck: {brace: 2}}, enemies: [heckler]}
    script:
      - play brace
      - expect: {player.armor: 0, energy: 2, discard_pile: [brace]}
      - play brace
      - expect: {player.armor: 5}
---
# A card that hatches for good
cards:
  warm_egg:
    tags: [unplayable, retain]
    triggers:
      - {when: turn_end, every: 2, do: [{transform: this, into: gander, lasts: run}]}
  gander: {cost: 1, target: enemy, do: [{attack: 4, times: 3}]}
scenarios:
  it hatches after two turns in hand, and stays hatched:
    campaign:
      player: {hp: 50, deck: [warm_egg]}
      encounters: [{enemies: [{hp: 12}]}, {enemies: [post]}]
    script:
      - end
      - expect: {hand: [warm_egg]}
      - end
      - play gander enemy1
      - choose skip
      - expect: {hand: [gander]}
---
# Copy the last attack you played
cards:
  encore:
    cost: 1
    hooks: {can_play: {deny: not this_turn.played.any(it.tag.attack)}}
    do:
      - {copy: this_turn.played.where(it.tag.attack).last, as: twin}
      - {modify: twin.cards, set: {cost: 0}, tag: exhaust}
scenarios:
  the copy is free and used up:
    encounter: {player: {hp: 50, deck: [encore, nick, jab]}, enemies: [post]}
    script:
      - {refuse: play encore, because: cancelled}
      - play nick enemy1
      - play jab enemy1
      - play encore
      - play jab enemy1
      - expect: {enemy1.hp: 37, energy: 1, exhaust_pile: [jab]}
---
# Spill spare damage onto the next enemy
# `hit.amount` is the hit before armor, so what armor stopped spills over too.
cards:
  cleave_through:
    cost: 2
    target: enemy
    do:
      - {attack: 15, as: hit}
      - {damage: hit.amount - hit.hp_lost, to: enemies.first, if: hit.killed}
scenarios:
  what the kill did not need spills over:
    encounter:
      player: {hp: 50, deck: [cleave_through]}
      enemies: [{hp: 7}, post]
    script:
      - play cleave_through enemy1
      - expect: {enemy2.hp: 42}
---
# Twins that must fall in the same turn
units:
  briar_twin:
    hp: 6
    moves: {lash: [attack: 5]}
    triggers:
      - when: turn_end
        if: not allies.any(it.id == 'briar_twin')
        do: [summon: briar_twin]
scenarios:
  a lone twin grows the other back:
    encounter: {player: {hp: 50, deck: {jab: 2}}, enemies: [briar_twin, briar_twin]}
    script:
      - play jab enemy1
      - expect: {forecast.hp_loss: 5}
      - end
      - expect: {enemies: [enemy2, enemy3], forecast.hp_loss: 10}
      - play jab enemy2
      - play jab enemy3
      - expect: {phase: BattleWon}
