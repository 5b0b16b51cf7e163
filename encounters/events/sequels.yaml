# Each of these begins with a relic from catalog/relics/pledges.yaml, and ends in a later act.
events:
  child_in_the_stook:
    name: The Child in the Stook
    description: >-
      Somebody has left a baby in the shade of the sheaves. It has a full set of teeth, and it asks
      whether you are going toward the mill.
    tags: [act1]
    picture: cradle
    options:
      carry:
        name: Carry it as far as the mill
        do: [gain_relic: changeling]
        outcome: It will need feeding. It says that its mother will make it worth your while.
      leave:
        name: Put the sheaf back
        outcome: It says that it quite understands.
  its_mother:
    description: >-
      A very tall lady is standing in the mill pond, quite dry. The child holds out its arms, and
      gives her an account of how it has been treated.
    tags: [act2, act3]
    if: self.relic.changeling
    urgent: true
    picture: cradle
    options:
      gift:
        name: Ask for something of hers
        do: [lose_relic: changeling, {gain_relic: random, offer: 3}, gold: 40]
        outcome: She takes it from behind your ear.
      blessing:
        name: Ask for nothing
        do: [lose_relic: changeling, max_hp: 10, heal: 20]
        outcome: That was the right answer.

  recruiting_party:
    name: The Recruiting Party
    description: >-
      A sergeant in a coat of no known regiment stands you a pint. There is a shilling at the bottom
      of it. He says that you would not be wanted before the snow.
    tags: [act1, act2]
    if: not self.relic.strangers_shilling
    picture: drum
    options:
      drink:
        name: Drink up
        do: [gain_relic: strangers_shilling, heal: 10]
        outcome: You feel ready for anything. He writes down where you will be.
      leave:
        name: Knock it over
        outcome: The shilling rolls back to him by itself.
  the_muster:
    description: The snow has come, and so has the sergeant. He has brought two men to fetch you.
    tags: [act3]
    if: self.relic.strangers_shilling
    urgent: true
    picture: drum
    options:
      fight:
        name: Decline to serve
        do: [fight: press_gang]
        outcome: He strikes you off the list.
        next: discharged
      buy:
        name: Buy yourself out
        price: 80
        do: [lose_relic: strangers_shilling]
        outcome: It is a good deal more than a shilling.
      serve:
        name: Go with them for a night
        do: [lose_relic: strangers_shilling, max_hp: -8]
        outcome: It is a very long war, and you are back by morning.
  discharged:
    name: The Muster
    description: The drum is lying in the snow, with something rattling inside.
    picture: drum
    options:
      swap:
        name: Put the shilling in, and take that out
        do: [lose_relic: strangers_shilling, {gain_relic: random, offer: 2}]
        outcome: The drum rolls away, uphill.

  oldest_tree:
    name: The Oldest Tree
    description: >-
      It has one apple left, and will not see another spring. It would like its pip taken somewhere
      with a different view.
    tags: [act1, act2]
    if: not self.relic.apple_pip
    picture: apple_tree
    options:
      pip:
        name: Eat round the core
        do: [gain_relic: apple_pip]
        outcome: The pip is warm. It will tell you when.
      wood:
        name: Sell it for firewood
        do: [gold: 45]
        outcome: Apple burns sweetly.
  south_wall:
    name: The South Wall
    description: There is one yard of ground with no frost on it. The pip is kicking in your pocket.
    tags: [act3]
    if: self.relic.apple_pip
    urgent: true
    picture: apple_tree
    options:
      plant:
        name: Plant it, and sleep beside it
        do: [lose_relic: apple_pip, heal: self.missing_hp, gain_item: caul]
        outcome: You wake in its shade.
      staff:
        name: Plant it, and cut a staff
        do:
          - lose_relic: apple_pip
          - {upgrade: 3, from: deck.where(it.upgradable), pick: random, lasts: run}
        outcome: It has grown one for you, just the right length.
