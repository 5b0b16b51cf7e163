# Events that can lead to a fight, and those fights.
x-rewards: &rewards
  cards: reaper_pool
  energy: {amount: 1, every: 6, draw: 1}
  discount:
    upgrade: true
    from: deck.where(not it.upgraded and it.rarity != 'starter')

events:
  michaelmas_goose:
    name: The Michaelmas Goose
    description: >-
      The goodwife will give a fair price to whoever brings it in for the pot. The last three who
      tried are sitting along the wall, being bandaged.
    tags: [act1]
    picture: gander
    options:
      fetch:
        name: Go in and get it
        do: [fight: goose_pen]
        outcome: It takes two of you to carry.
        next: goose_dinner
      leave:
        name: Recommend the ham
        outcome: The goose watches you all the way down the lane.
  goose_dinner:
    name: The Michaelmas Goose
    description: She asks whether you will take it in money, or stay and eat.
    picture: cottage
    options:
      money: {name: Money, do: [gold: 55], outcome: She keeps back a penny for the feathers.}
      eat: {name: Dinner, do: [heal: 14, gain_item: goose_grease], outcome: It fights even now.}

  wrestling_ring:
    name: The Wrestling Ring
    description: >-
      There is a prize for anyone who throws the champion. The champion was quarried locally.
    tags: [act2]
    picture: millstone
    options:
      enter:
        name: Throw your hat in
        do: [fight: champions_bout]
        outcome: They have to get a horse to turn it back over.
        next: champions_prize
      bet:
        name: Bet on the next fool
        price: 25
        do: [gold: "roll(0, 70)"]
        outcome: It is over very quickly, one way or the other.
      leave:
        name: Keep your hat on
        outcome: There is a noise behind you like a gate being driven over.
  champions_prize:
    name: The Wrestling Ring
    description: Nobody has ever won, and it takes them a while to find the prize.
    picture: chest
    options:
      take: {name: Take it, do: [gain_relic: random], outcome: It has been holding a door open.}

  lights_in_the_church:
    name: Lights in the Church
    description: >-
      It is past midnight, and the service is well attended. All the congregation are people whom
      you have seen buried. The plate is coming round, and it is heaped.
    tags: [act3]
    picture: church
    options:
      rob:
        name: Take the plate and run
        do: [gold: 130, fight: lych_gate]
        outcome: They stop at the gate, having nowhere else to be.
      give:
        name: Put something in
        price: 40
        do: [{exhaust: 1, lasts: run}, heal: 10]
        outcome: Your grandmother nods to you.
      leave:
        name: Shut the door quietly
        outcome: They have left a place at the end of a pew.

encounters:
  goose_pen:
    name: The Goose Pen
    description: It has been fattened, and it has guessed why.
    player: reaper
    enemies: [{unit: gander, hp: 52}]
    rewards: *rewards
  champions_bout:
    name: The Champion's Bout
    description: No kicking above the knee. It has no knees.
    player: reaper
    enemies: [{unit: millstone, hp: 85, statuses: {brawn: 3}}]
    rewards: *rewards
  lych_gate:
    name: The Lych Gate
    description: The choir is quicker than the rest.
    player: reaper
    enemies: [caroller, caroller, wisp]
    rewards: *rewards
  press_gang:
    name: The Press Gang
    description: Both have been killed in several wars.
    player: reaper
    enemies: [mummer, {unit: mummer, hp: 36, start: boast}]
    rewards: *rewards
