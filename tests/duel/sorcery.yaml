# A scenario for each Sorcery card, and for the rulings. The first seat is `player`, with minions
# ally1, ally2, ...; the second is `opponent`, with enemy1, enemy2, ...
x-rich: &rich {energy_per_turn: 9}

scenarios:
  magic starts at four and carries over, and a full hand skips the draw:
    encounter: {ruleset: sorcery, player: {deck: {air_elemental: 7}}, opponent: {deck: {banish: 7}}}
    script:
      - expect: {energy: 4, opponent.energy: 3, count(hand): 5, player.hp: 20}
      - play air_elemental
      - end
      - expect: {opponent.energy: 4, count(opponent.hand): 5}
      - end
      - expect: {energy: 5, count(hand): 5, count(draw_pile): 1, turn: 3}
      - expect:
          phases: [Initialize, PlayerTurnStart, PlayerPhase, PlayerTurnEnd, PlayerTurnStart,
                   PlayerPhase, PlayerTurnEnd, PlayerTurnStart, PlayerPhase]

  air_elemental enters with no action, and gets one a turn:
    encounter: {ruleset: sorcery, player: {deck: [air_elemental]}, opponent: {deck: []}}
    script:
      - play air_elemental
      - {refuse: attack ally1 opponent, because: no_actions}
      - end
      - {refuse: attack ally1 player, because: target}
      - end
      - {refuse: use ally1, because: cancelled}
      - attack ally1 opponent
      - {refuse: attack ally1 opponent, because: no_actions}
      - expect: {opponent.hp: 19, ally1.hp: 1}

  earth_elemental and its like strike each other at once:
    encounter: {ruleset: sorcery, player: {deck: [earth_elemental]}, opponent: {deck: [earth_elemental]}}
    script:
      - play earth_elemental
      - end
      - play earth_elemental
      - end
      - attack ally1 enemy1
      - expect: {graveyard: [earth_elemental], opponent.graveyard: [earth_elemental], in_play: []}

  a sixth minion has no room:
    encounter: {ruleset: sorcery, player: {deck: {air_elemental: 6}}, opponent: {deck: []}}
    script:
      - play air_elemental
      - play air_elemental
      - play air_elemental
      - play air_elemental
      - play air_elemental
      - end
      - end
      - {refuse: play air_elemental, because: board_full}

  bone_golem counts deaths and unsummons on both sides, but not other cards:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [bone_golem, air_elemental, haste, unsummon, banish]}
      opponent: {deck: [air_elemental]}
    script:
      - play bone_golem
      - play air_elemental
      - play haste ally2
      - play unsummon ally2
      - expect: {ally1.attack: 2, ally1.hp: 4, discard_pile: [haste, unsummon]}
      - end
      - play air_elemental
      - end
      - play banish enemy1
      - expect: {ally1.attack: 3, ally1.hp: 5}

  blizzard kills a side from the left, so a later death saves no bone golem:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [air_elemental, bone_golem, blizzard, air_elemental, blizzard]}
      opponent: {deck: []}
    script:
      - play bone_golem
      - play blizzard
      - play air_elemental
      - play blizzard
      - expect: {graveyard: [bone_golem, air_elemental], player.hp: 20, opponent.hp: 20}

  fire_elemental burns entering enemies only, after their aura_of_power:
    encounter:
      ruleset: sorcery
      player: {deck: [fire_elemental, air_elemental]}
      opponent: {deck: [air_elemental, aura_of_power, air_elemental]}
    script:
      - play fire_elemental
      - play air_elemental
      - end
      - play air_elemental
      - play aura_of_power
      - play air_elemental
      - expect: {ally2.hp: 1, enemy1.alive: false, enemy2.attack: 2, enemy2.hp: 1}
      - expect: {opponent.in_play.first.charges: 3}

  potion_seller toughens its own side, itself included, as its own turn ends:
    encounter:
      ruleset: sorcery
      player: {deck: [potion_seller, air_elemental]}
      opponent: {deck: [air_elemental]}
    script:
      - play potion_seller
      - play air_elemental
      - end
      - play air_elemental
      - end
      - expect: {ally1.hp: 4, ally2.hp: 2, ally2.attack: 1, enemy1.hp: 1, player.hp: 20}

  novice_pyromancer pays and spends its action, and magic_fatigue makes it dearer:
    encounter:
      ruleset: sorcery
      player: {deck: [novice_pyromancer, earth_elemental, magic_fatigue, haste]}
      opponent: {deck: []}
    script:
      - play novice_pyromancer
      - play earth_elemental
      - end
      - end
      - {refuse: use ally1 opponent, because: target}
      - use ally1 ally2
      - expect: {ally2.hp: 3, energy: 0}
      - {refuse: attack ally1 opponent, because: no_actions}
      - play magic_fatigue ally1
      - end
      - end
      - end
      - end
      - {refuse: use ally1 ally2, because: energy}

  apprentice_summoner and master_summoner summon what fits, and summoned minions are cards:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [apprentice_summoner, master_summoner, haste, blizzard]}
      opponent: {deck: []}
    script:
      - play apprentice_summoner
      - play master_summoner
      - play haste ally1
      - end
      - end
      - use ally1
      - use ally2
      - expect: {count(minions): 5, energy: 13}
      - {refuse: use ally1, because: cancelled}
      - play blizzard
      - expect: {graveyard: [apprentice_summoner, air_elemental, air_elemental, air_elemental]}

  banish destroys a ritual too:
    encounter: {ruleset: sorcery, player: {deck: [dark_ritual]}, opponent: {deck: [banish]}}
    script:
      - play dark_ritual
      - end
      - {refuse: play banish player, because: target}
      - play banish ritual1
      - expect: {in_play: [], discard_pile: [dark_ritual], graveyard: []}

  unsummon goes to the owner's hand, or their discard pile when that is full:
    encounter:
      ruleset: sorcery
      player: {deck: {air_elemental: 6}}
      opponent: {deck: [unsummon, unsummon]}
    script:
      - play air_elemental
      - play air_elemental
      - end
      - end
      - end
      - play unsummon ally1
      - play unsummon ally2
      - expect: {count(hand): 5, discard_pile: [air_elemental], graveyard: [], count(minions): 0}

  dark_ritual runs dry and stays, until recharge:
    encounter: {ruleset: sorcery, player: {deck: [recharge, dark_ritual]}, opponent: {deck: []}}
    script:
      - {refuse: play recharge, because: cancelled}
      - play dark_ritual
      - end
      - end
      - expect: {energy: 6, ritual.charges: 4}
      - play recharge
      - expect: {ritual.charges: 7}

  standstill destroys either side's minions while it can pay, and a new ritual replaces it:
    encounter:
      ruleset: sorcery
      player: {deck: [standstill, air_elemental, dark_ritual]}
      opponent: {deck: [air_elemental, air_elemental]}
    script:
      - play standstill
      - play air_elemental
      - end
      - play air_elemental
      - play air_elemental
      - expect: {ally1.alive: false, enemy1.alive: false, enemy2.alive: true, ritual.charges: 0}
      - end
      - play dark_ritual
      - expect: {in_play: [dark_ritual], discard_pile: [standstill]}

  giant_strength and enrage apply oldest first, and damage is never doubled:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [earth_elemental, giant_strength, enrage]}
      opponent: {deck: [earth_elemental, blizzard, enrage, giant_strength]}
    script:
      - play earth_elemental
      - play giant_strength ally1
      - play enrage ally1
      - expect: {ally1.attack: 12, ally1.hp: 12}
      - end
      - play earth_elemental
      - play blizzard
      - play enrage enemy1
      - play giant_strength enemy1
      - expect: {enemy1.attack: 10, enemy1.hp: 8}

  disenchant peels the newest, and the damage that stays can kill:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [air_elemental, giant_strength, haste, blizzard]}
      opponent: {deck: [disenchant, disenchant]}
    script:
      - play air_elemental
      - play giant_strength ally1
      - play haste ally1
      - play blizzard
      - end
      - play disenchant ally1
      - expect: {ally1.enchantments: [giant_strength], ally1.hp: 1}
      - play disenchant ally1
      - expect: {graveyard: [air_elemental], discard_pile: [blizzard, haste, giant_strength]}

  raise_dead brings back the newest, with one defence, no action and the attack that it had gained:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [raise_dead, earth_elemental, aura_of_power, banish]}
      opponent: {deck: []}
    script:
      - {refuse: play raise_dead, because: cancelled}
      - play aura_of_power
      - play earth_elemental
      - play banish ally1
      - play raise_dead
      - expect: {ally2.attack: 6, ally2.hp: 2, ally2.actions: 0, graveyard: []}

  haste gives an action at once, and unused actions do not pile up:
    encounter: {ruleset: sorcery, player: {deck: [air_elemental, haste]}, opponent: {deck: []}}
    script:
      - play air_elemental
      - play haste ally1
      - expect: {ally1.actions: 1}
      - end
      - end
      - expect: {ally1.actions: 2}

  silence blocks use, but neither attacks nor triggers:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [apprentice_summoner, potion_seller, silence, silence]}
      opponent: {deck: []}
    script:
      - play apprentice_summoner
      - play potion_seller
      - play silence ally1
      - play silence ally2
      - end
      - end
      - {refuse: use ally1, because: cancelled}
      - attack ally1 opponent
      - expect: {opponent.hp: 19, ally1.hp: 2}

  life stops at zero, and the second seat's win is the first's loss:
    encounter: {ruleset: sorcery, player: {hp: 3, deck: []}, opponent: {deck: [earth_elemental, haste]}}
    script:
      - end
      - play earth_elemental
      - play haste enemy1
      - attack enemy1 player
      - expect: {player.hp: 0, phase: BattleLost}
      - {refuse: end, because: phase}

  the active seat's golem dies first, which saves the other:
    encounter: &golems
      ruleset: sorcery
      rules: *rich
      player: {deck: [bone_golem, blizzard, novice_pyromancer, haste]}
      opponent: {deck: [bone_golem, blizzard]}
    script:
      - play bone_golem
      - end
      - play bone_golem
      - end
      - attack ally1 enemy1
      - play blizzard
      - expect: {ally1.alive: false, enemy1.alive: true, enemy1.attack: 2, enemy1.hp: 1}

  in the second seat's turn its own golem dies first:
    encounter: *golems
    script:
      - play bone_golem
      - end
      - play bone_golem
      - end
      - attack ally1 enemy1
      - end
      - play blizzard
      - expect: {enemy1.alive: false, ally1.alive: true, ally1.attack: 2, ally1.hp: 1}

  a golem is saved only if its gains make up for all of its damage:
    encounter: *golems
    script:
      - play bone_golem
      - end
      - play bone_golem
      - end
      - attack ally1 enemy1
      - play novice_pyromancer
      - play haste ally2
      - use ally2 enemy1
      - play blizzard
      # It stood at -1, and two deaths came before its own.
      - expect: {count(minions): 0, enemy1.alive: true, enemy1.attack: 3, enemy1.hp: 1}

  one death does not save a golem that stands below zero:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [air_elemental, blizzard, blizzard]}
      opponent: {deck: [bone_golem]}
    script:
      - end
      - play bone_golem
      - end
      - play blizzard
      - play air_elemental
      - play blizzard
      - expect: {enemy1.alive: false, opponent.graveyard: [bone_golem]}

  an unsummoned minion keeps its damage and gains, but no enchantment:
    encounter:
      ruleset: sorcery
      rules: {energy_per_turn: 30, starting_hand: 7, hand_max: 7}
      player: {deck: [aura_of_power, earth_elemental, dark_ritual, enrage, blizzard, unsummon, unsummon]}
      opponent: {deck: []}
    script:
      - play aura_of_power
      - play earth_elemental
      - play dark_ritual
      - play enrage ally1
      - play blizzard
      - expect: {ally1.attack: 10, ally1.hp: 8}
      - play unsummon ally1
      - play earth_elemental
      - expect: {ally2.attack: 5, ally2.hp: 3, ally2.max_hp: 5, ally2.enchantments: []}
      - play unsummon ally2
      - play earth_elemental
      - expect: {ally3.attack: 5, ally3.hp: 3, ally3.max_hp: 5}

  a minion that only an enchantment kept alive dies when it is played again:
    encounter:
      ruleset: sorcery
      rules: *rich
      player: {deck: [air_elemental, giant_strength, blizzard, unsummon, raise_dead]}
      opponent: {deck: []}
    script:
      - play air_elemental
      - play giant_strength ally1
      - play blizzard
      - play unsummon ally1
      - play air_elemental
      - expect: {count(minions): 0, graveyard: [air_elemental]}
      - play raise_dead
      - expect: {ally3.attack: 1, ally3.hp: 1}

  without its two rules, minions die together and come back whole:
    encounter:
      ruleset: sorcery
      rules: {energy_per_turn: 9, deaths: together, minions_keep_stats: false}
      player: {deck: [bone_golem, blizzard, earth_elemental, unsummon]}
      opponent: {deck: [bone_golem]}
    script:
      - play bone_golem
      - end
      - play bone_golem
      - end
      - attack ally1 enemy1
      - play earth_elemental
      - play blizzard
      - play unsummon ally2
      - play earth_elemental
      - expect: {ally1.alive: false, enemy1.alive: false, ally3.hp: 4}
