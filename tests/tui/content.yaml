statuses:
  exposed: {kind: debuff, decay: round_end, hooks: {attack_taken: {multiply: 1.5}}}
  amber: {kind: buff}
  briar: {kind: buff}
  cinder: {kind: debuff}
  dew: {kind: buff}
  ember: {kind: debuff}
  frost: {kind: debuff}
  gloom: {kind: neutral}
  husk: {kind: buff}

cards:
  cut: {cost: 1, tags: [attack], target: enemy, do: [attack: 6], upgrade: {do: [attack: 9]}}
  brace: {cost: 1, tags: [skill], do: [armor: 5]}
  heave: {cost: 4, tags: [attack], target: enemy, do: [attack: 30]}
  peek: {cost: 0, tags: [skill, exhaust], do: [draw: 1]}
  poke: {cost: 0, do: [{damage: 3, to: foes}, draw: 1]}
  sift: {cost: 0, tags: [skill], do: [discard: 2]}
  prize: {cost: 2, tags: [attack], target: enemy, do: [attack: 50]}
  fork:
    cost: 0
    do: [choose_one: [{name: Hedge, do: [armor: 7]}, {name: Ditch, do: [energy: 2]}]]
  cull: {cost: 0, do: [exhaust: {up_to: 2}]}
  salve: {cost: 0, target: any, do: [{armor: 4, to: target}]}
  markup: {name: "[/bold]", cost: 0, text: "[red]麦の穂[/] \\[x]", do: [armor: 1]}

units:
  mower: {hp: 40, gold: 300, deck: [cut, cut, cut, brace, prize], description: Mows.}
  carter: {hp: 55, deck: [cut, cut, brace], description: Carts.}
  collie:
    hp: 9
    text: Snaps.
    triggers: [{when: turn_end, do: [{damage: 2, to: foes}]}]
  rook:
    hp: 12
    art: "\\(o>\n/))"
    graph: {start: peck, nodes: {peck: {do: [attack: 4]}}}
  ogre:
    hp: 40
    graph: {start: club, nodes: {club: {do: [attack: 10]}}}
  laden:
    hp: 30
    statuses: {amber: 1, briar: 2, cinder: 3, dew: 4, ember: 5, frost: 6, gloom: 7, husk: 8}
    graph: {start: nip, nodes: {nip: {do: [{attack: 1, times: 2}]}}}
  caller:
    hp: 25
    graph:
      start: call
      nodes:
        call: {do: [{summon: rook, count: 3}, {apply: exposed}, {add_card: markup, pile: draw}]}

encounters:
  pair:
    name: Two in the Stubble
    player: {hp: 30, deck: [cut, cut, brace, heave, peek, cut, brace, sift, cut, cut]}
    enemies: [rook, {unit: ogre, statuses: {exposed: 2}}]
    rules: {shuffle: false}
  lone:
    player: {hp: 30, deck: [cut, cut, cut, cut, cut]}
    enemies: [rook]
    rules: {shuffle: false}
    rewards: {cards: [prize], discount: {amount: 1, offer: 1}}
  bare_rewards:
    player: {hp: 30, deck: [cut, cut]}
    enemies: [rook]
    rewards: {cards: []}
  doom:
    player: {hp: 8, deck: [brace, cut]}
    enemies: [ogre]
    rules: {shuffle: false}
  last_chance:
    player: {hp: 8, max_hp: 30, deck: [brace], triggers: [{before: died, limit: 1, do: [heal: 20]}]}
    enemies: [ogre]
  sifting:
    player: {hp: 30, deck: [sift, cut, brace, heave]}
    enemies: [rook]
    rules: {shuffle: false}
  escort:
    player: {hp: 30, deck: [fork, cull, salve, cut, brace]}
    allies: [collie]
    enemies: [ogre]
    rules: {shuffle: false, win_if: turn > 9}
  peeking:
    player: {hp: 30, deck: [poke, cut, cut]}
    enemies: [rook]
    rules: {shuffle: false, starting_hand: 1}
  odd_names:
    name: "[b]Field[/i]"
    player: {hp: 30, deck: [markup]}
    enemies: [{unit: rook, name: "[/]鴉"}]
  crowd:
    player:
      hp: 90
      statuses: {amber: 1, briar: 2, cinder: 3, dew: 4, ember: 5, frost: 6, gloom: 7, husk: 8}
      deck: {cut: 5, brace: 3, sift: 2, peek: 2, markup: 1, prize: 2}
    enemies: [laden, laden, laden, laden, laden, laden]
    rules: {starting_hand: 10, draw_per_turn: 10, shuffle: false}
  swarm:
    player: {hp: 200, deck: {cut: 6, brace: 3, sift: 3, peek: 3, prize: 8}}
    enemies: [caller]
    rules: {starting_hand: 14, draw_per_turn: 14, hand_max: 14, energy_per_turn: 8}
    rewards: {cards: [prize, markup, sift, heave, peek], offer: 5}

campaigns:
  short:
    player: {hp: 30, deck: [cut, cut, cut, cut, cut]}
    encounters: [lone, lone, lone]
  long:
    player: {hp: 150, deck: {cut: 3, brace: 2, sift: 3, peek: 2, markup: 1, prize: 8}}
    encounters: [lone, swarm, pair, crowd]
  road:
    name: The Test Road
    heroes: {mower: [prize, peek], carter: [heave, sift]}
    shop: {cards: 2, relics: 1}
    acts:
      - name: The Lane
        battles: [lone]
        bosses: [lone]
        events: [stile]
        floors: [battle, [rest, shop], event, boss]
  stops:
    player: mower
    acts:
      - battles: [lone, swarm, pair, crowd, escort]
        events: [stile]
        floors: [[rest, shop, event], shop, event, rest, battle, event, shop, [battle, battle], rest]

relics:
  horseshoe: {triggers: [{when: battle_start, do: [armor: 3]}]}

events:
  stile:
    description: A stile, and no fence.
    options:
      climb: {name: Climb it, do: [gold: 5], outcome: Well climbed.}
      pay: {name: Pay the toll, if: gold >= 5000, do: [gold: -5000]}
      shed: {name: Travel light, do: [{exhaust: {up_to: 2}, from: deck, lasts: run}]}
      hone: {name: Hone, do: [{upgrade: 1, from: deck, lasts: run}]}
      fall: {name: Fall off, do: [lose_hp: 60]}
