# An event's tags name the acts in which it turns up. One with no tags is a later page of another.
events:
  next_years_hands:
    name: Next Year's Hands
    description: >-
      A farmer with his hat pulled very low is taking on hands for next year. He pays in advance,
      and he writes it down.
    tags: [act1, act2]
    art: |2
          ___
        _|___|_   ______
         (   )   |------|
        /|   |\__|--- x |
         |___|   |______|
    options:
      sign:
        name: Make your mark
        do: [gold: 120, {add_card: arrears, lasts: run}]
        outcome: He blots your name, and the blot goes on spreading.
      labour:
        name: Offer one day, and no more
        if: self.hp > 7
        do: [lose_hp: 7, gold: 45]
        outcome: The sun does not move until the last cart is loaded.
      leave:
        name: Keep your hands in your pockets
        outcome: He writes something down anyway.

  knife_grinder:
    name: The Knife Grinder
    description: >-
      Her wheel is turning, though her foot is off the treadle. The trough beneath it is dry, and
      she says that a dry stone ruins an edge.
    tags: [act1, act2, act3]
    if: deck.any(it.upgradable)
    art: |2
          .---.  * .
         /  _  \ ---<>
        |  (_)  |  *
         \_____/
        /|=====|\
    options:
      bleed:
        name: Wet the stone yourself
        if: self.hp > 8
        do:
          - lose_hp: 8
          - {upgrade: 1, from: deck.where(it.upgradable), lasts: run}
        outcome: It takes less than you feared, and more than she said.
      pay:
        name: Pay for water, and let her choose
        if: gold >= 50
        do:
          - gold: -50
          - {upgrade: 2, from: deck.where(it.upgradable), pick: random, lasts: run}
        outcome: She goes through your things with her eyes shut.
      leave:
        name: Stay blunt
        outcome: You can hear the wheel for the next two miles.

  rag_tree:
    name: The Rag Tree
    description: >-
      A thorn leans over a spring, hung with strips of shirt. Whatever is tied here rots away from
      its owner. Whatever has rotted is in the water.
    tags: [act1, act2]
    art: |2
        \ |/ \| /
        ;\|;  |/;
        ' \\_// '
           | |
        ~~~/_\~~~~
    options:
      tie:
        name: Tie something on
        do: [{exhaust: 1, lasts: run}, max_hp: -4]
        outcome: It comes away with a little of you still attached.
      drink:
        name: Drink
        do: [max_hp: 6, heal: 20, {add_card: ague, lasts: run}]
        outcome: You feel as strong as several people, one of whom was ill.
      leave:
        name: Go thirsty
        outcome: The rags all lift as you pass. There is no wind.

  long_barrow:
    name: The Long Barrow
    description: >-
      The plough has clipped the end of the mound, and something in the furrow is winking. Someone
      has left a spade, and one boot.
    tags: [act1, act2]
    art: &barrow |2
                   T
           .--""--.|
         .'  .--.  V.
        /    |  |    \
       ^^^^^^^^^^^^^^^^
    options:
      dig:
        name: Dig
        if: self.hp > 3
        do: [lose_hp: 3, gold: 20]
        outcome: Coins, with a king on them who is looking straight at you.
        next: long_barrow_passage
      leave:
        name: Leave the spade where it is
        outcome: Behind you, the earth settles with a sigh.

  long_barrow_passage:
    name: The Long Barrow
    description: The spade goes through into a passage. The roof is not to be trusted.
    art: *barrow
    options:
      crawl:
        name: Crawl in
        if: self.hp > 10
        do:
          - lose_hp: roll(2, 10)
          - gold: 35
        outcome: Some of the roof comes with you.
        next: long_barrow_chamber
      leave: &fill_in
        name: Fill in the hole
        outcome: It takes more earth than you dug out.

  long_barrow_chamber:
    name: The Long Barrow
    description: >-
      The tenant sits against the far wall with something in his lap. He is wearing the other boot.
    art: *barrow
    options:
      rob:
        name: Lift it from his lap
        do: [gain_relic: random, {add_card: stone_in_the_boot, lasts: run}]
        outcome: He lets it go easily. You are a mile away before you start to limp.
      leave: *fill_in

  telling_the_bees:
    name: Telling the Bees
    description: >-
      The cottage blinds are down, and nobody has told the hives. They must hear it from someone,
      and they will not take it well. Until then, they are hardly guarding the honey.
    tags: [act1, act2]
    art: |2
         .  .-.   ,
           (===)    .
        , (=====)
         (===n===)  '
         =========
    options:
      tell:
        name: Knock three times, and tell them
        if: self.hp > 14
        do: [lose_hp: 14, gain_relic: random]
        outcome: When they have finished grieving, they show you where she kept it.
      rob:
        name: Say nothing, and take the honey
        do: [heal: 18, gold: -15]
        outcome: It tastes of lilies. You find that you have left money on the step.

  sin_eater:
    name: The Sin-Eater
    description: >-
      A loaf and a bowl of ale stand on the dead man's chest. The one who came to eat them is very
      full. He would take on something of yours, for a fee, if you would rather not help.
    tags: [act2, act3]
    art: |2
         i    __  \_/   i
         |  _(__)_____  |
        o==[__________]==
           ||        ||
    options:
      eat:
        name: Eat in his place
        do: [gain_relic: random, {add_card: ill_wish, lasts: run}]
        outcome: The family give you a keepsake, and burn the bowl. So that is what he did.
      confess:
        name: Give him one more mouthful
        if: gold >= 40
        do: [gold: -40, {exhaust: 1, lasts: run}]
        outcome: He chews for a long time, and will not look at you afterwards.
      leave:
        name: Pay your respects, and go
        outcome: The dead man looks disappointed.

  tithe_clerk:
    name: The Tithe Clerk
    description: >-
      The road goes in at one door of a barn and out at the other. Between sits a clerk, who has
      never been told what a tenth is.
    tags: [act2, act3]
    art: |2
          __________
         /\_________\
        /  \_________\
        |[]|  |  |   |
        |__|__|  |___|
    options:
      coin:
        name: Pay in coin
        if: gold >= 30
        do:
          - gold: -(gold // 2)
          - {exhaust: deck.where(it.tag.curse), lasts: run}
        outcome: He rules a line under you. It is a great relief.
      kind:
        name: Pay in kind
        if: deck.any(it.rarity != 'starter' and not it.tag.curse)
        do:
          - exhaust: 1
            from: deck.where(it.rarity != 'starter' and not it.tag.curse)
            offer: 2
            lasts: run
        outcome: It goes up on a shelf, beside a cradle and a set of teeth.
      run:
        name: Run for the far door
        do: [{add_card: arrears, lasts: run}]
        outcome: He does not get up. He only turns to a fresh page.

  grafting_knife:
    name: The Grafter
    description: >-
      Every tree in his orchard is the same tree. He can make a second of anything, he says, given
      living stock to bind it to. He is looking at your arm.
    tags: [act2, act3]
    art: |2
         o\ /o  o\ /o
         -\Y/-  -\Y/-
           #      #
           |      |
        ,,,|,,,,,,|,,,
    options:
      graft:
        name: Roll up your sleeve
        do: [{copy: 1, lasts: run}, max_hp: -6]
        outcome: It takes. In spring it will itch.
      prune:
        name: Ask him to cut back instead
        do: [{exhaust: 2, pick: random, lasts: run}, max_hp: 5]
        outcome: He does not ask which. You do feel that the light gets in better.
      leave:
        name: Keep your coat on
        outcome: His brother lets you out at the gate. His other brother waves.

  cold_table:
    name: The Cold Table
    description: >-
      The table is laid in an open field, and the food is hot under the frost. The company have
      been sitting a long while. They shuffle up to make room.
    tags: [act2, act3]
    art: |2
         o   o   _   o
        /|\ /|\ | | /|\
       _(_)__i__\_/__i__
        ||           ||
    options:
      feast:
        name: Sit down and eat
        do: [max_hp: -8, heal: self.missing_hp]
        outcome: You get up again, which surprises them. Part of you stays for the songs.
      serve:
        name: Go round with the jug
        if: self.hp > 12
        do: [lose_hp: 12, max_hp: 7]
        outcome: Each of them takes your wrist to thank you. Nothing will ever feel so cold again.
      leave:
        name: Say that you have eaten
        outcome: They keep your place.

  snowed_in_pedlar:
    name: The Pedlar in the Drift
    description: >-
      Only his pack and one hand are above the snow. The hand is still opening and closing. The
      pack is not even buckled.
    tags: [act3]
    art: |2
        *    .    *   .
          .   ____   *
        \|/  |_||_|
       __|___|____|____
      (________________)
    options:
      dig:
        name: Dig him out
        if: self.hp > 15
        do:
          - lose_hp: 15
          - {modify: 1, from: deck.where(it.cost > 0), add: {cost: -1}, lasts: run}
        outcome: He shows you how he carries so much. It is all in how you hang the weight.
      rob:
        name: Take the pack
        do: [gain_relic: random, gold: 40, {add_card: ague, count: 2, lasts: run}]
        outcome: The hand closes. You have not been warm since.
      leave:
        name: Walk on
        outcome: It might only have been a glove.

  smith_at_the_ford:
    name: The Smith at the Ford
    description: >-
      Leave a tool and a coin on the stone, they say, and do not look round. You can hear the
      bellows already, from under the hill.
    tags: [act1, act2, act3]
    picture: anvil
    if: deck.any(it.cost > 0)
    options:
      lighten:
        name: Leave a tool, and the coin
        price: 55
        do: [{modify: 1, from: deck.where(it.cost > 0), add: {cost: -1}, lasts: run}]
        outcome: It comes back half the weight, and still warm.
      peep:
        name: Leave a tool, and look round
        do: [{transform: 1, into: pool.hero, lasts: run}]
        outcome: He is so startled that he makes it into something else.
      leave:
        name: Wade across
        outcome: The hammering stops until you are out of sight.

  apothecarys_gig:
    name: The Apothecary's Gig
    description: >-
      It is on its side in the ditch, and he is under it, naming the bones as they go. The bottles
      are all over the road.
    tags: [act1, act2, act3]
    picture: cart
    options:
      lift:
        name: Get your back under it
        if: self.hp > 8
        do: [lose_hp: 8, gain_item: random, gain_item: dumb_cake]
        outcome: He prescribes for your back on the spot.
      gather:
        name: See to the bottles first
        do: [gain_item: random]
        outcome: He is still going through the ribs when you leave.

  dame_school:
    name: The Dame School
    description: >-
      The benches are empty at harvest, and she has nobody to teach. She looks at the way you hold
      things, and reaches for the ruler.
    tags: [act1, act2]
    picture: ledger
    options:
      learn:
        name: Sit at the front
        if: self.hp > 5
        do: [lose_hp: 5, {copy: 1, from: pool.hero, offer: 5, lasts: run}]
        outcome: Your knuckles will remember it, if you do not.
      drill:
        name: Go over your letters
        do:
          - upgrade: 1
            from: deck.where(it.upgradable and it.rarity == 'starter')
            pick: random
            lasts: run
        outcome: It turns out that you had one of them upside down.

  pig_in_a_poke:
    name: A Pig in a Poke
    description: The sack is moving, and the man will not untie it. He says that it is at least a pig.
    tags: [act1, act2, act3]
    picture: poke
    if: gold >= 45
    options:
      buy:
        name: Buy it unseen
        price: 45
        do:
          - if: roll(1, 3) > 1
            then: [gain_relic: random]
            else: [lose_hp: 4]
        outcome: By the time that you have the string off, he is two fields away.
      leave:
        name: Keep your money
        outcome: The sack says that you were wise.

  frost_fair:
    name: The Frost Fair
    description: >-
      There are booths on the river, and an ox roasting in midstream. The ice creaks whenever anyone
      is given change.
    tags: [act3]
    picture: booth
    options:
      ox:
        name: Buy a slice of the ox
        price: 30
        do: [heal: 25]
        outcome: The fire is a little lower in the ice each time you look.
      slide:
        name: Cross by the quick way
        if: self.hp > 9
        do: [lose_hp: 9, {upgrade: 2, from: deck.where(it.upgradable), pick: random, lasts: run}]
        outcome: You have never been so wide awake.
      leave:
        name: Go round by the bridge
        outcome: When you look back, it is all open water.

  first_foot:
    name: The First Foot
    description: >-
      A household is sitting up in the dark, waiting for a stranger to bring the luck over the step.
      You should be carrying coal, bread or money.
    tags: [act3]
    picture: cottage
    options:
      money:
        name: Bring money
        price: 60
        do: [gain_relic: random]
        outcome: They give you last year's luck, which has some wear left in it.
      bread:
        name: Bring what you have in your pack
        if: count(items) > 0
        do: [lose_item: random, max_hp: 8]
        outcome: They sit you nearest the fire.
      nothing:
        name: Come in empty-handed
        do: [heal: 15, {add_card: ill_wish, lasts: run}]
        outcome: They feed you, because they must. They will remember this all year.
