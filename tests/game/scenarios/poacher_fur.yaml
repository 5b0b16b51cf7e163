# The Poacher's Fur build.
scenarios:
  Pelts are earned, and spent in place of energy:
    encounter:
      player: {hp: 50, deck: [skinning_knife, ferret, lurcher, moleskins]}
      enemies: [post]
    script:
      - play skinning_knife enemy1
      - play ferret
      - play lurcher enemy1
      - expect: {pelts: 1, energy: 1, enemy1.hp: 78}
      - {refuse: play moleskins, because: resource}

  a hoard guards and hits, and is not spent:
    encounter:
      player: {hp: 50, deck: [fur_lining, full_bag, moleskins], resources: {pelts: 5}}
      enemies: [post]
    script:
      - play fur_lining
      - play full_bag enemy1
      - play moleskins
      - expect: {player.armor: 21, enemy1.hp: 80, pelts: 3}

  Pelts buy energy, and the keeper:
    encounter:
      player: {hp: 50, deck: [higgler, square_the_keeper], resources: {pelts: 3}}
      enemies: [bully]
    script:
      - play higgler
      - play square_the_keeper
      - expect: {energy: 5, enemy1.intent.hits: [7], enemy1.status.threshed: 2}

  the Tan Pit doubles the Warren:
    encounter:
      player: {hp: 50, deck: [warren, tan_pit]}
      enemies: [post]
    script:
      - play warren
      - play tan_pit
      - end
      - expect: {pelts: 2}

  Drag Scent hurts for each Pelt spent:
    encounter:
      player: {hp: 40, max_hp: 50, deck: [drag_scent, jugged_hare], resources: {pelts: 3}}
      enemies: [post, post]
    script:
      - play drag_scent
      - play jugged_hare
      - expect: {enemy2.hp: 88, player.hp: 44, player.status.brawn: 2}

  Market Day spends them all:
    encounter:
      player: {hp: 50, deck: [market_day], resources: {pelts: 4}}
      enemies: [{hp: 6}, post]
    script:
      - play market_day
      - expect: {pelts: 0, count(enemies): 1, enemy2.hp: 82}

  the Punt Gun needs both:
    encounter:
      player: {hp: 50, deck: [punt_gun: 2], resources: {pelts: 6}}
      enemies: [post, post]
    script:
      - play punt_gun
      - expect: {enemy1.hp: 68, enemy2.hp: 68}
      - {refuse: play punt_gun, because: energy}

  the Baited Hook gives its Pelt back:
    encounter:
      player: {hp: 50, deck: [baited_hook], resources: {pelts: 1}}
      enemies: [bully]
    script:
      - play baited_hook
      - end
      - expect: {enemy1.hp: 91, pelts: 1}
