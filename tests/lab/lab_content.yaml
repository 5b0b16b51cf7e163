statuses:
  might: {kind: buff, hooks: {attack_dealt: {add: stacks}}}

cards:
  jab: {cost: 1, target: enemy, do: [attack: 6]}
  guard: {cost: 1, do: [armor: 5]}
  heave: {cost: 2, target: enemy, do: [attack: 13]}
  rally: {cost: 1, do: [{apply: might, stacks: 3}]}
  peek: {cost: 0, tags: [exhaust], do: [draw: 1]}
  sift: {cost: 1, do: [draw: 2, discard: 1]}
  gamble: {cost: 1, target: enemy, do: [{attack: "roll(1, 12)"}]}
  spin: {cost: 0, do: [draw: 1, armor: 1]}
  blunder: {cost: 1, do: [lose_hp: 5]}
  cleave: {cost: 1, do: [{attack: 20, to: foes}]}
  stoke: {cost: 1, tags: [power], triggers: [{when: turn_end, do: [{damage: 5, to: foes}]}]}

units:
  hero: {hp: 60, deck: {jab: 4, guard: 3, heave: 1, peek: 1, sift: 1, gamble: 1}}
  ogre:
    hp: 40
    graph:
      start: pick
      nodes:
        pick: {random: [{goto: club, weight: 3}, {goto: flail}]}
        club: {do: [attack: 9]}
        flail: {do: [{attack: "roll(1, 20)"}]}
  drummer: {hp: 200, graph: {start: hit, nodes: {hit: {do: [attack: 5]}}}}

encounters:
  cave:
    player: hero
    enemies: [ogre]
    rewards: {cards: [blunder, cleave], energy: false, discount: false}
  pair: {player: hero, enemies: [{unit: ogre, hp: 20}, {unit: ogre, hp: 25}]}
  standoff: {player: {hp: 10, deck: [guard]}, enemies: [{hp: 5}]}
  treadmill: {player: {hp: 10, deck: [spin, spin, jab]}, enemies: [{hp: 12}]}
  whirl: {player: {hp: 10, deck: [spin, spin]}, enemies: [{hp: 12}]}
  clockwork:
    player: {hp: 30, deck: [jab]}
    enemies: [{unit: drummer, hp: 18}]
  slog:
    player: {hp: 90, deck: [jab, guard, rally, stoke]}
    enemies: [drummer]
    rules: {energy_per_turn: 2}
  puzzle:
    player: {hp: 5, deck: [heave, rally, jab, jab]}
    enemies: [{unit: drummer, hp: 18}]
  tripwire:
    player: {hp: 60, deck: [jab, jab, jab]}
    enemies:
      - unit: drummer
        hp: 30
        triggers: [{when: attacked, limit: 1, do: [{damage: 12, to: foes}]}]
  relay:
    player: {hp: 60, deck: [jab, jab, jab]}
    enemies: [{unit: drummer, hp: 12, triggers: [{when: died, do: [{summon: drummer, hp: 36}]}]}]
  echoes:
    player: {hp: 30, deck: [jab]}
    enemies: [{hp: 6, triggers: [{when: armor_gained, do: [armor: -1, armor: 1]}]}]
    triggers: [{when: battle_start, do: [{armor: 1, to: foes}]}]

campaigns:
  trek: {player: hero, encounters: [cave, pair, cave, pair]}
