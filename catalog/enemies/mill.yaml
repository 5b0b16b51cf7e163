# Act 2, the Mill.
units:
  granary_rat:
    description: Brave in proportion to its relations.
    tags: [rat]
    hp: [23, 26]
    graph: granary_rat
    art: |2
         ()-().--.
         \o o     )
        =(_v_)_,,_)~~
  flour_ghost:
    description: A shape that the dust keeps making.
    hp: [36, 40]
    statuses: {powdered: 3}
    graph: flour_ghost
    art: |2
        .:::::.
       :: O O ::
      .::  o  ::.
      ':::::::::'
       ' : ' : '
  millstone:
    description: It gathers weight as others gather speed.
    hp: [48, 52]
    graph: millstone
    hooks:
      armor_reset: {deny: true}
    art: |2
         .-----.
        / \ | / \
       |-- [ ] --|
        \ / | \ /
       __'-----'__
  bailiff:
    description: Dead eleven years, and still collecting.
    hp: [76, 80]
    graph: bailiff
    art: |2
         _|=|_
         (-.-)  __
        /|:::|\|==|
         |:::| |==|
         _/ \_
  ergot_dancer:
    description: She ate the black rye at midsummer, and has not sat down since.
    hp: [68, 72]
    graph: ergot_dancer
    art: |2
        \ (@@)
         \/||\_
          /  \
         /~~~~\
          /  >
  weir_wife:
    description: She keeps what the water brings her, and mends it.
    hp: [38, 42]
    graph: weir_wife
    art: |2
         ,(((),
        ((o  o))
       \))\__/((/
      ~~((~~~~))~~
       ~~~  ~~  ~~
  rat_king:
    description: Five rats, one knot, no agreement.
    tags: [elite]
    hp: 125
    statuses: {tails: 5}
    graph: rat_king
    text: For every 25 HP that it loses, it loses a tail and a rat tears free.
    triggers:
      - when: damaged
        if: self.hp > 0
        do:
          - repeat: self.status.tails - self.hp / 25
            do: [{apply: tails, stacks: -1}, {summon: granary_rat, hp: 9}]
    art: |2
       <:3)~.  .~(E:>
            \\//
      <:3)~~(##)~(E:>
             ||
            (\/)
  weighman:
    name: The Weighman
    description: He asks only that both pans hang level.
    tags: [elite]
    hp: [160, 166]
    graph: weighman
    art: |2
       .----(oo)----.
      /|\    ||    /|\
      \_/   /||\   \_/
            |  |
           _|__|_
  miller:
    name: The Miller
    description: One part in sixteen is his by right. He has never been good at fractions.
    tags: [boss]
    hp: 260
    graph: miller
    art: |2
       \\  ____  //
        \\(o  o)//
         /( == )\
        //|####|\\
       // |_/\_| \\
