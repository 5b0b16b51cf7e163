# Act 3, the Winter.
units:
  wisp:
    description: Somebody's lantern, with nobody under it.
    hp: [44, 48]
    graph: wisp
    art: |2
          (
         ) )  .
      . ( oo)
         `-'  '
       ,|, ,|,
  punkie:
    description: A turnip, a candle, and a very short temper.
    hp: [32, 35]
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
    hp: [112, 118]
    graph: black_dog
    art: |2
        /\_/\
       ( O O )_____
        \vvv/######\/
         |##|---|##|
         d  b   d  b
  mummer:
    description: He dies every Christmas, and has got rather good at it.
    hp: [44, 48]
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
    hp: [78, 82]
    graph: hoar_wife
    art: |2
       *  /\   *
         (..)  |
       */****\-+
       /*'*'*'\|
       ' ' ' ' |
  holly_man:
    description: Nothing gets by him with its coat in one piece.
    hp: [44, 48]
    graph: holly_man
    hooks:
      can_be_targeted: {of: allies, deny: true, if: subject.id != 'holly_man'}
    art: |2
        <\o^o/>
       <<(- -)>>
      <<<{o  }>>>
       <<{  o}>>
         /| |\
  grey_mare:
    name: The Grey Mare
    description: A horse's skull in a bedsheet, at the door, demanding verses.
    tags: [elite]
    hp: [210, 218]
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
    hp: 240
    graph: wicker_giant
    art: |2
        ( [##] )
      )#==####==#(
        ( #oo# )
       )  #  #  (
      (,( #,,# ),)
  old_year:
    name: The Old Year
    description: He has been everything once, and does not mean to go.
    tags: [boss]
    hp: 340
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
    hp: 120
    graph: new_year
    art: |2
        \  |  /
       -- (oo) --
         /(__)\
          d  b
