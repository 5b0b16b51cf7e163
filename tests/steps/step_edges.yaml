# Where steps, interception and the forecast meet. A layer over the cookbook.
statuses:
  shell: {kind: buff, triggers: [{before: attacked, spend: 1, do: [cancel: true]}]}
  mirror: {kind: buff, triggers: [{before: status_gained, if: event.status.id == 'poison' and event.source != self, do: [cancel: true, {apply: poison, stacks: event.amount, to: event.source}]}]}
cards:
  graft: {cost: 0, do: [{copy: 1, lasts: run}]}
  unleash: {cost: 0, do: [play: all]}
  purge: {cost: 0, do: [exhaust: all]}
  volley: {cost: 0, do: [{for_each: foes, do: [{replay: hand.first, to: it}]}]}
  stretch: {cost: 0, tags: [power], hooks: {hand_max: {add: hand_max / 2}}}
  sweep: {cost: 0, do: [{attack: 4, to: enemies, as: hit, times: 2}, heal: hit.hp_lost]}
  boomerang: {cost: 0, target: enemy, do: [attack: 1, {move_card: this, pile: hand}]}
  xcard: {cost: x, tags: [attack], target: enemy, do: [{attack: 2, times: x}]}
  selfup: {cost: 0, target: enemy, values: {p: 1}, upgrade: {values: {p: 5}}, do: [attack: p, {upgrade: this, lasts: run}]}
  flash: {cost: 0, do: [{apply: strength, stacks: 2, lasts: turn}, remove: strength]}
  burnself: {cost: 0, triggers: [{when: card_exhausted, of: this, do: [energy: 2]}], tags: [exhaust]}
  ondraw: {cost: 0, triggers: [{when: card_drawn, of: this, do: [lose_hp: 3]}]}
  pow: {cost: 0, tags: [power], triggers: [{when: left_play, of: this, do: [armor: 9]}, {when: turn_start, every: 2, do: [exhaust: this]}]}
  nest: {cost: 0, do: [{for_each: enemies, do: [{for_each: hand, do: [{modify: it, add: {cost: -1}}]}, {damage: 1, to: it}]}]}
  dup: {cost: 0, do: [{copy: 1, pick: first, as: c}, {play: c.cards}, {exhaust: c.cards}]}
  doom: {cost: 0, target: enemy, do: [{destroy: target, as: k}, {energy: 1, if: k.killed}]}
  killer: {cost: 0, target: enemy, do: [{attack: 10, as: h}, {energy: 5, if: h.killed}]}
  tempkeep: {cost: 0, do: [{modify: all, tag: retain, lasts: turn}]}
  delaycard: {cost: 0, target: enemy, do: [{attack: 3, as: h}, {delay: 1, do: [attack: h.hp_lost]}]}
scenarios:
  a result counts only the hits that were not cancelled:
    encounter: {player: {hp: 10, max_hp: 50, deck: [sweep]}, enemies: [{hp: 50, statuses: {shell: 1}}, post, {hp: 50, statuses: {shell: 3}}]}
    script: [play sweep, expect: {player.hp: 22, enemy1.hp: 46, enemy3.status.shell: 1}]
  a card can send itself back to the hand:
    encounter: {player: {hp: 50, deck: [boomerang], statuses: {}}, enemies: [post]}
    script: [play boomerang enemy1, play boomerang enemy1, expect: {hand: [boomerang], enemy1.hp: 48}]
  a replay keeps its x:
    encounter: {player: {hp: 50, deck: [xcard], statuses: {echo: 2}}, enemies: [post]}
    script: [play xcard enemy1, expect: {enemy1.hp: 38, player.status.echo: 1}]
  a replay whose target has died finds another:
    encounter: {player: {hp: 50, deck: [jab], statuses: {echo: 1}}, enemies: [{hp: 3}, post]}
    script: [play jab enemy1, expect: {enemy2.hp: 44}]
  an intercepted status can be sent back:
    encounter: {player: {hp: 50, deck: [nettle]}, enemies: [{hp: 9, statuses: {mirror: 1}}]}
    script: [play nettle enemy1, expect: {player.status.poison: 3, enemy1.status.poison: 0, forecast.hp_loss: 3}]
  a card can upgrade itself for the run:
    campaign: {player: {hp: 50, deck: [selfup]}, encounters: [{enemies: [{hp: 1}]}, {enemies: [post]}]}
    script: [play selfup enemy1, choose skip, expect: {hand: [selfup+]}]
  lent stacks that were removed are not taken back again:
    encounter: {player: {hp: 50, deck: [flash]}, enemies: [post]}
    script: [play flash, end, expect: {player.status.strength: 0}]
  a card hears its own exhaustion:
    encounter: {player: {hp: 50, deck: [burnself]}, enemies: [post]}
    script: [play burnself, expect: {energy: 5}]
  a card that answers its draw makes the forecast depend on the draw:
    encounter: {player: {hp: 50, deck: [ondraw]}, enemies: [post]}
    script: [expect: {forecast.depends_on: [draw]}, end, expect: {player.hp: 47}]
  a power hears itself leave play:
    encounter: {player: {hp: 50, deck: [pow]}, enemies: [post]}
    script: [play pow, end, end, expect: {player.armor: 9, exhaust_pile: [pow]}]
  an inner loop gives the outer item back:
    encounter: {player: {hp: 50, deck: [nest, grudge]}, enemies: [post, post]}
    script: [play nest, play grudge enemy1, expect: {energy: 1, enemy2.hp: 49}]
  a copy can be played and exhausted:
    encounter: {player: {hp: 50, deck: [dup, jab]}, enemies: [post]}
    script: [play dup, expect: {enemy1.hp: 44, hand: [jab], exhaust_pile: [jab]}]
  a revived unit was not killed:
    encounter: {player: {hp: 50, deck: [killer, doom]}, enemies: [barrow_knight, post]}
    script: [play killer enemy1, expect: {energy: 3}, play doom enemy1, expect: {energy: 4}]
  retain for a turn keeps a card once:
    encounter: {player: {hp: 50, deck: [tempkeep, jab]}, enemies: [post], rules: {draw_per_turn: 0}}
    script: [play tempkeep, end, expect: {hand: [jab]}, end, expect: {hand: []}]
  a delay keeps earlier results:
    encounter: {player: {hp: 50, deck: [delaycard]}, enemies: [{unit: bruiser, hp: 6}]}
    script: [play delaycard enemy1, expect: {forecast.outcome: won}]
  a wave that arrives in the enemy phase waits a round:
    encounter: {player: {hp: 50}, enemies: [{hp: 1, statuses: {poison: 1}}], triggers: [{when: died, of: foes, limit: 1, do: [{summon: bruiser, side: foes}]}]}
    script: [expect: {forecast.hp_loss: 0, forecast.outcome: none}, end, expect: {forecast.hp_loss: 10}]
  a new graph taken in the enemy phase waits a round:
    encounter: {player: {hp: 50}, enemies: [{unit: barrow_knight, statuses: {poison: 9}}]}
    script: [expect: {forecast.hp_loss: 0, enemy1.intent.acts: false}, end, expect: {player.hp: 50, forecast.hp_loss: 18}]
  survivors flee when their leader dies with another:
    encounter: {player: {hp: 50, deck: [sweep]}, enemies: [rat_king, {hp: 6}, post]}
    script: [play sweep, expect: {phase: BattleWon}]
  a card played by a step can be cancelled:
    encounter: {player: {hp: 50, deck: [dup, brace], relics: [drumstick]}, enemies: [heckler]}
    script: [play dup, expect: {player.armor: 0, exhaust_pile: [brace]}]
  a card with no legal target is not played:
    encounter: {player: {hp: 50, deck: [dup, jab]}, enemies: [gatepost, gatepost]}
    script: [play dup, expect: {enemy1.hp: 6}]
  an ally acts through its triggers:
    encounter: {player: {hp: 50}, allies: [{hp: 5, triggers: [{when: turn_end, do: [{attack: 3, to: foes.first}]}]}], enemies: [post]}
    script: [end, expect: {enemy1.hp: 47}]
  one death spends one revive:
    encounter: {player: {hp: 5, max_hp: 16, relics: [ember_heart], triggers: [{before: died, limit: 1, do: [cancel: true]}]}, enemies: [bruiser, bruiser]}
    script: [expect: {forecast.lethal: false, forecast.hp_after: 8}, end, expect: {player.hp: 8}]
  a card that has left the hand by its turn is not played:
    encounter: {player: {hp: 9, deck: [unleash, jab, purge, jab]}, enemies: [post]}
    script: [play unleash, expect: {enemy1.hp: 44, exhaust_pile: [jab]}]
  a hook on the hand limit reads the rule:
    encounter: {player: {hp: 9, deck: [stretch]}, enemies: [post]}
    script: [play stretch, expect: {hand_max: 15}]
  a copy can last for the run:
    campaign: {player: {hp: 9, deck: [graft, jab]}, encounters: [{enemies: [{hp: 1}]}, {enemies: [post]}]}
    script: [play graft, play jab enemy1, choose skip, expect: {hand: [graft, jab, jab]}]
  a played card can be aimed at the item of an outer loop:
    encounter: {player: {hp: 9, deck: [volley, jab]}, enemies: [post, post]}
    script: [play volley, expect: {enemy1.hp: 44, enemy2.hp: 44}]
  a hook that reads the number that it changes finds it unhooked:
    encounter:
      player: {hp: 9}
      allies: [{hp: 5, attack: 3, hooks: {attack: {add: self.attack}, actions: {add: self.actions}}}]
      enemies: [post]
    script: [expect: {ally1.attack: 6, ally1.actions: 2}]
  the forecast follows a hero's HP through a silence:
    encounter:
      player: {hp: 50}
      enemies: [{hp: 9, moves: {feed: [{grow: foes, hp: 4}]}}, {hp: 9, moves: {hush: [silence: target, attack: 3]}}]
    script: [end, expect: {player.hp: 47, forecast.hp_loss: 3}]
