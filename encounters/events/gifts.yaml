# The boon after the first fight, and the treasure in the middle of each act.
stops:
  boon:
    description: Something to start you on your way.
    symbol: ♣
    events: {tags: boon}
  treasure:
    description: A relic, and no fight.
    symbol: ¤
    events: {tags: treasure}

events:
  farmers_widow:
    name: The Farmer's Widow
    description: >-
      She watched from the gate while you dealt with it. It was her husband's coat that it had on.
      She says that you had better come in and choose something.
    tags: [boon]
    picture: cottage
    options:
      keepsake:
        name: Something from the mantelpiece
        do: [gain_relic: random, max_hp: -4]
        outcome: She dusts round the place where it was.
      tool:
        name: Something from the shed
        do: [{copy: 1, from: pool.hero.where(it.rarity == 'rare'), offer: 3, lasts: run}]
        outcome: He never got the knack of it, she says.
      supper:
        name: Only supper
        do: [max_hp: 6, gain_item: random]
        outcome: There is a great deal of it.

  the_foreman:
    description: >-
      He has seen you work, and has moved your name up the list. There is a custom about that,
      though each parish has a different one.
    tags: [boon]
    picture: ledger
    options:
      shoeing:
        name: Be shod, like a colt
        do: [max_hp: -3, {upgrade: 2, from: deck.where(it.upgradable), lasts: run}]
        outcome: They tap the nails only a little way in.
      earnest:
        name: Take earnest money
        do: [gold: 90]
        outcome: He counts it twice, and gets more the second time.
      lighten:
        name: Leave your old gear with him
        do: [{exhaust: 2, lasts: run}]
        outcome: He will give it to the next one.

  cunning_woman:
    name: The Cunning Woman
    description: >-
      She is picking over what is left of the scarecrow, and finds what she wanted. One good turn,
      she says, and waits for you to pick it.
    tags: [boon]
    picture: cauldron
    options:
      bottles:
        name: Ask what is in the basket
        do: [{repeat: 3, do: [gain_item: random]}]
        outcome: She tells you which is which, rather quickly.
      change:
        name: Ask to be someone else
        do: [{transform: 2, into: pool.hero, lasts: run}]
        outcome: It is only a little, and you cannot tell which part.
      charm:
        name: Ask for what she found
        do: [{gain_relic: random, offer: 3}, {add_card: stone_in_the_boot, lasts: run}]
        outcome: She drops something in your boot, to make it even.

  parish_chest:
    name: The Parish Chest
    description: It has three locks, for the parson and the wardens. Nobody thought of the hinges.
    tags: [treasure]
    picture: chest
    options:
      top:
        name: Take what is on top
        do: [gain_relic: random]
        outcome: It is wrapped in the burial register.
      rummage:
        name: Go in up to the shoulder
        if: self.hp > 6
        do: [lose_hp: 6, {gain_relic: random, offer: 3}]
        outcome: The lid comes down, but you have had a good look.

  crock_in_the_thatch:
    name: The Crock in the Thatch
    description: Somebody put it by against a bad year, and then had one.
    tags: [treasure]
    picture: crock
    options:
      keepsake:
        name: Take the keepsake
        do: [gain_relic: random]
        outcome: You leave the coins, for the next bad year.
      coins:
        name: Take the coins
        do: [gold: 110]
        outcome: They are all stuck together with honey.

  carriers_cart:
    name: The Carrier's Cart
    description: The horse has gone home by itself. One parcel has your name on it, nearly.
    tags: [treasure]
    picture: cart
    options:
      yours:
        name: Take your own
        do: [gain_relic: random]
        outcome: It is just what you would have sent for.
      both:
        name: Take the one next to it too
        do: [{repeat: 2, do: [gain_relic: random]}, {add_card: ill_wish, lasts: run}]
        outcome: Somebody is going to wait in all day for that.
