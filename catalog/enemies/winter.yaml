# Act 3, the Winter.
units:
  wisp:
    description: Somebody's lantern, with nobody under it.
    picture: wisp
    hp: [52, 56]
    graph: wisp
    art: |2
          (
         ) )  .
      . ( oo)
         `-'  '
       ,|, ,|,
  punkie:
    description: A turnip, a candle, and a very short temper.
    picture: punkie
    hp: [44, 47]
    statuses: {wick: 2}
    graph: punkie
    art: |2
          \)/
        .--'--.
       ( /\ /\ )
        \ vVv /
         `-,-'
  black_dog:
    description: It chases what runs. Stand still.
    picture: black_dog
    hp: [160, 166]
    graph: black_dog
    art: |2
        /\_/\
       ( O O )_____
        \vvv/######\/
         |##|---|##|
         d  b   d  b
  mummer:
    description: He dies every Christmas, and has got rather good at it.
    picture: mummer
    hp: [54, 58]
    statuses: {encore: 1}
    graph: mummer
    art: |2
          /\    /
         /oo\  /
        /||||\+
        ||||||
         /  \
  hoar_wife:
    description: She spins all night, and the hedges wear it.
    picture: hoar_wife
    hp: [100, 104]
    graph: hoar_wife
    art: |2
       *  /\   *
         (..)  |
       */****\-+
       /*'*'*'\|
       ' ' ' ' |
  holly_man:
    description: Nothing gets by him with its coat in one piece.
    picture: holly_man
    hp: [54, 58]
    graph: holly_man
    hooks:
      can_be_targeted: {of: allies, deny: true, if: subject.id != 'holly_man'}
    art: |2
        <\o^o/>
       <<(- -)>>
      <<<{o  }>>>
       <<{  o}>>
         /| |\
  starveling:
    description: A fox, or what a hard month has left of one.
    picture: starveling
    hp: [120, 126]
    graph: starveling
  caroller:
    description: They will finish the carol, however few are left.
    picture: caroller
    hp: [40, 43]
    graph: caroller
    triggers:
      - {when: died, of: allies, do: [{apply: brawn, stacks: 3}]}
  ice_tooth:
    description: It has been growing from the eaves all week, toward you.
    picture: ice_tooth
    hp: [72, 76]
    graph: ice_tooth
  grey_mare:
    name: The Grey Mare
    description: A horse's skull in a bedsheet, at the door, demanding verses.
    tags: [elite]
    picture: grey_mare
    hp: [265, 272]
    graph: grey_mare
    text: Gains 2 Affront when you play two attacks running, or two other cards running.
    triggers:
      - when: card_played
        of: foes
        if: >-
          player.this_turn.cards_played > 1 and event.card.tag.attack ==
          player.this_turn.played.take(player.this_turn.cards_played - 1).last.tag.attack
        do: [{apply: affront, stacks: 2}]
    art: |2
           _/|/|
        __/ O   \~
       (::___/   \~
        ^^^ /     \
           /_/\_/\_\
  wicker_giant:
    description: It is already alight. The question is which of you lasts.
    tags: [elite]
    picture: wicker_giant
    hp: 300
    graph: wicker_giant
    art: |2
        ( [##] )
      )#==####==#(
        ( #oo# )
       )  #  #  (
      (,( #,,# ),)
  the_fetch:
    description: It has your coat, your walk, and a little more of your face each time.
    tags: [elite]
    picture: the_fetch
    hp: [256, 264]
    graph: the_fetch
  old_year:
    name: The Old Year
    description: He has been everything once, and does not mean to go.
    tags: [boss]
    picture: old_year
    hp: 540
    graph: old_year
    triggers:
      - when: died
        do: [summon: new_year]
    art: |2
       .--. _/\_
      /    |(--)  \-/
           |/)(\--/-\
           |/\/ \
           |_____\
  new_year:
    name: The New Year
    description: Minutes old, and growing very fast.
    tags: [boss]
    picture: new_year
    hp: 145
    graph: new_year
    art: |2
        \  |  /
       -- (oo) --
         /(__)\
          d  b
  lord_of_misrule:
    name: The Lord of Misrule
    description: Twelve days' reign, and a new law for every one.
    tags: [boss]
    picture: lord_of_misrule
    hp: 650
    graph: lord_of_misrule
  hungry_gap:
    name: The Hungry Gap
    description: The weeks between the last of the store and the first of the green.
    tags: [boss]
    picture: hungry_gap
    hp: 610
    graph: hungry_gap
    triggers:
      - {when: turn_end, of: foes, every: 2, do: [exhaust: player.this_turn.played.last]}
