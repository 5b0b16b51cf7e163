# Act 1, the Stubble.
units:
  scarecrow:
    description: It has been facing you since you came through the gate.
    picture: scarecrow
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
    picture: crow
    hp: [17, 19]
    graph: crow
    art: |2
         __
       <(o \__
         \ \\ \_
          `-,,--=
           _||
  chaff_devil:
    description: A little wind with a grudge.
    picture: chaff_devil
    hp: [30, 33]
    graph: chaff_devil
    art: |2
      .~~~~~~~~~.
       (~ o o ~) '
      ' (~~~~~)
         (~~) .
        . )/
  gleaner:
    description: What falls is hers. She can help it to fall.
    picture: gleaner
    hp: [44, 47]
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
    picture: tusker
    hp: [72, 76]
    graph: tusker
    art: |2
         ,^^^^^^^.
       /\|        \~
      (o  \       |
      (oo)_J_____/
         ||    ||
  gander:
    description: All hiss, if you stand up to it.
    tags: [bird]
    picture: gander
    hp: [52, 56]
    graph: gander
  mouldwarp:
    description: It does not go over a wall, or round it.
    picture: mouldwarp
    hp: [29, 32]
    graph: mouldwarp
  windfall_wasps:
    description: Drunk since August.
    picture: windfall_wasps
    hp: [38, 42]
    graph: windfall_wasps
  adder:
    description: It only wants the sun, until you touch it.
    picture: adder
    hp: [32, 35]
    graph: adder
  corn_dolly:
    description: Plaited from the last sheaf, with whatever was hiding in it.
    tags: [elite]
    picture: corn_dolly
    hp: [88, 92]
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
    picture: threshing_engine
    hp: [100, 104]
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
  steward:
    name: The Steward
    description: There is a fine for this, or there is an arrangement.
    tags: [elite]
    picture: steward
    hp: [126, 130]
    graph: steward
    triggers:
      - {when: turn_start, of: foes, do: [{add_card: sweetener, pile: hand}]}
  straw_king:
    name: The Straw King
    description: Crowned every August, burnt every September, and tired of it.
    tags: [boss]
    picture: straw_king
    hp: 165
    graph: straw_king
    art: |2
          \^^^^/
          ( xx )   o
      >>--/####\--<|
         /######\  |
        ///||||\\\ |
  hare_wife:
    name: The Hare-Wife
    description: The hounds go in at one side of the hedge, and she asks their business at the other.
    tags: [boss]
    picture: hare_wife
    hp: 185
    statuses: {hare_shape: 1}
    graph: hare_wife
  night_plough:
    name: The Night Plough
    description: No team, no ploughman, and it has never once turned aside.
    tags: [boss]
    picture: night_plough
    hp: 190
    graph: night_plough
    triggers:
      - when: turn_end
        of: foes
        if: this_turn.hp_lost >= 18
        do: [{apply: headway, stacks: -1, to: self}]

  # Not an enemy: it stands beside the hero in the Rickyard.
  hayrick:
    description: A whole winter's feed.
    picture: hayrick
    hp: 28
    art: |2
         /\
        /""\
       /""""\
       ||||||
