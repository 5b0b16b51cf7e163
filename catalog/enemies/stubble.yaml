# Act 1, the Stubble.
units:
  scarecrow:
    description: It has been facing you since you came through the gate.
    hp: [40, 44]
    graph: scarecrow
    art: |2
           _/\_
           (xx)
      >>---/##\---<<
           \##/
         ,, || ,,
  crow:
    description: It calls the others to dinner.
    tags: [bird]
    hp: [13, 16]
    graph: crow
    art: |2
         __
       <(o \__
         \ \\ \_
          `-,,--=
           _||
  chaff_devil:
    description: A little wind with a grudge.
    hp: [24, 27]
    graph: chaff_devil
    art: |2
      .~~~~~~~~~.
       (~ o o ~) '
      ' (~~~~~)
         (~~) .
        . )/
  gleaner:
    description: What falls is hers. She can help it to fall.
    hp: [34, 37]
    graph: gleaner
    triggers:
      - when: died
        do: [gold: 15]
    text: Steals 8 gold whenever she wounds you, and leaves on turn 5. Drops 15 gold if she dies.
    art: |2
          .--.__
        _/..\(##)
       (_\__/ \#)
       /  /    \
      '  /_/\/\_\
  tusker:
    description: It needs a long run up, and hates to be interrupted.
    hp: [60, 64]
    graph: tusker
    art: |2
         ,^^^^^^^.
       /\|        \~
      (o  \       |
      (oo)_J_____/
         ||    ||
  corn_dolly:
    description: Plaited from the last sheaf, with whatever was hiding in it.
    tags: [elite]
    hp: [70, 74]
    graph: corn_dolly
    art: |2
          \\|//
          (o o)
      >>==}XXX{==<<
          /XXX\
         //|||\\
  threshing_engine:
    description: It did the work of twenty men, and it remembers all their names.
    tags: [elite]
    hp: [80, 84]
    statuses: {steam: 1}
    graph: threshing_engine
    triggers:
      - when: card_played
        of: foes
        do: [apply: steam]
    art: |2
       o O
       ||____.---.
      [|_____| @ |==
       |_____|___|
       (o)   ( O )
  straw_king:
    name: The Straw King
    description: Crowned every August, burnt every September, and tired of it.
    tags: [boss]
    hp: 160
    graph: straw_king
    art: |2
          \^^^^/
          ( xx )   o
      >>--/####\--<|
         /######\  |
        ///||||\\\ |

  # Not an enemy: it stands beside the hero in the Rickyard.
  hayrick:
    description: A whole winter's feed.
    hp: 28
    art: |2
         /\
        /""\
       /""""\
       ||||||
