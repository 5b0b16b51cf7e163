# The Reaper's Hedge build.
scenarios:
  Briar answers every hit, and wilts by 1 a turn:
    encounter:
      player: {hp: 50, deck: [quickset]}
      enemies: [jabber]
    script:
      - play quickset
      - end
      - expect: {enemy1.hp: 91, player.hp: 48, player.status.briar: 2}

  Billhook grows with Briar:
    encounter:
      player: {hp: 50, deck: [quickset, billhook]}
      enemies: [post]
    script:
      - play quickset
      - play billhook enemy1
      - expect: {enemy1.hp: 87}

  Drystone stands for a second turn:
    encounter:
      player: {hp: 50, deck: [drystone]}
      enemies: [post]
    script:
      - play drystone
      - expect: {player.armor: 10}
      - end
      - expect: {player.armor: 5}

  Ditch wearies everyone for one round:
    encounter:
      player: {hp: 50, deck: [ditch]}
      enemies: [bully, bully]
    script:
      - play ditch
      - end
      - expect: {player.hp: 40, forecast.hp_loss: 20}

  Hold the Gate guards only against an attacker:
    encounter:
      player: {hp: 50, deck: [hold_the_gate: 2]}
      enemies: [post, bully]
    script:
      - play hold_the_gate enemy1
      - expect: {player.armor: 0}
      - play hold_the_gate enemy2
      - expect: {player.armor: 4}

  Run Wild lashes out with all Briar:
    encounter:
      player: {hp: 50, deck: [quickset, run_wild]}
      enemies: [post, post]
    script:
      - play quickset
      - play run_wild
      - expect: {enemy1.hp: 93, enemy2.hp: 93}

  Pleaching keeps half of the armor:
    encounter:
      player: {hp: 50, deck: [pleaching+, hunker: 2]}
      enemies: [post]
    script:
      - play pleaching+
      - play hunker
      - play hunker
      - end
      - expect: {player.armor: 10}

  Blackthorn Winter grows with each hit:
    encounter:
      player: {hp: 50, deck: [blackthorn_winter]}
      enemies: [jabber]
    script:
      - play blackthorn_winter
      - end
      - expect: {player.status.briar: 2}

  Topple strikes with armor, and spends half:
    encounter:
      player: {hp: 50, deck: [hunker, topple]}
      enemies: [post, post]
    script:
      - play hunker
      - play topple
      - expect: {enemy1.hp: 90, enemy2.hp: 90, player.armor: 3}

  Parish Bounds makes armor of Briar:
    encounter:
      player: {hp: 50, deck: [parish_bounds+, quickset]}
      enemies: [bully]
    script:
      - play parish_bounds+
      - play quickset
      - end
      - expect: {player.hp: 48, player.status.briar: 3}

  Gin Trap costs an enemy one move:
    encounter:
      player: {hp: 50, deck: [gin_trap]}
      enemies: [bully]
    script:
      - play gin_trap enemy1
      - expect: {enemy1.intent.acts: false}
      - end
      - expect: {player.hp: 50, enemy1.intent.acts: true}

  Let Them Come doubles Briar and ends the turn:
    encounter:
      player: {hp: 50, deck: [let_them_come], statuses: {briar: 4}}
      enemies: [bully]
    script:
      - play let_them_come
      - expect: {turn: 2, enemy1.hp: 94, player.hp: 50}

  the Stile trades armor for energy:
    encounter:
      player: {hp: 50, deck: [stile, hunker]}
      enemies: [post]
    script:
      - {refuse: play stile, because: cancelled}
      - play hunker
      - play stile
      - expect: {player.armor: 0, energy: 4}
