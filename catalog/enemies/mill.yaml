# Act 2, the Mill.
units:
  granary_rat:
    description: Brave in proportion to its relations.
    tags: [rat]
    picture: granary_rat
    hp: [30, 33]
    graph: granary_rat
    art: |2
         ()-().--.
         \o o     )
        =(_v_)_,,_)~~
  flour_ghost:
    description: A shape that the dust keeps making.
    picture: flour_ghost
    hp: [40, 44]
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
    picture: millstone
    hp: [54, 58]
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
    picture: bailiff
    hp: [104, 108]
    graph: bailiff
    art: |2
         _|=|_
         (-.-)  __
        /|:::|\|==|
         |:::| |==|
         _/ \_
  ergot_dancer:
    description: She ate the black rye at midsummer, and has not sat down since.
    picture: ergot_dancer
    hp: [90, 94]
    graph: ergot_dancer
    art: |2
        \ (@@)
         \/||\_
          /  \
         /~~~~\
          /  >
  weir_wife:
    description: She keeps what the water brings her, and mends it.
    picture: weir_wife
    hp: [44, 48]
    graph: weir_wife
    art: |2
         ,(((),
        ((o  o))
       \))\__/((/
      ~~((~~~~))~~
       ~~~  ~~  ~~
  race_eel:
    description: The more you grab, the less you hold.
    picture: race_eel
    hp: [70, 74]
    graph: race_eel
    triggers:
      - {when: attacked, do: [armor: 4]}
  barn_owl:
    description: It goes for whoever has their hands full.
    tags: [bird]
    picture: barn_owl
    hp: [92, 96]
    graph: barn_owl
    triggers:
      - {when: turn_end, of: foes, do: [{apply: watched, stacks: count(hand), to: self}]}
  weevil:
    description: Turn the heap, and there are twice as many.
    picture: weevil
    hp: [25, 28]
    graph: weevil
    triggers:
      - {when: shuffled, of: foes, limit: 2, do: [summon: grub]}
  grub:
    description: It will be a weevil, if it lives.
    picture: grub
    hp: 7
    moves:
      nibble: [attack: 3, apply: brawn]
  rat_king:
    description: Five rats, one knot, no agreement.
    tags: [elite]
    picture: rat_king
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
    picture: weighman
    hp: [170, 176]
    graph: weighman
    art: |2
       .----(oo)----.
      /|\    ||    /|\
      \_/   /||\   \_/
            |  |
           _|__|_
  mill_cat:
    name: The Mill Cat
    description: She has been through the stones more than once.
    tags: [elite]
    picture: mill_cat
    hp: 36
    statuses: {spare_lives: 4}
    graph: mill_cat
  miller:
    name: The Miller
    description: One part in sixteen is his by right. He has never been good at fractions.
    tags: [boss]
    picture: miller
    hp: 270
    graph: miller
    art: |2
       \\  ____  //
        \\(o  o)//
         /( == )\
        //|####|\\
       // |_/\_| \\
  great_wheel:
    name: The Great Wheel
    description: Whatever is poured on it comes round again.
    tags: [boss]
    picture: great_wheel
    hp: 295
    graph: great_wheel
  the_flood:
    description: It has been asking politely for a hundred years.
    tags: [boss]
    picture: the_flood
    hp: 330
    statuses: {floodwater: 1}
    graph: the_flood
  sluice_gate:
    description: Shut, and swollen shut.
    picture: sluice_gate
    hp: 16
    required: false
    triggers:
      - {when: died, do: [{apply: floodwater, stacks: -3, to: allies}]}
