# Pictures of events. The letters are colours of the palette in game.yaml.
pictures:
  cottage:
    palette: true
    pixels: |
      .......nn......
      ....yyyynyy....
      ..yyyyyyyyyyy..
      .yyyyyyyyyyyyy.
      yyyyyyyyyyyyyyy
      .wwwwwwwwwwwww.
      .woowwwbbwwoow.
      .woowwwbbwwoow.
      .wwwwwwbbwwwww.
      ggggggggggggggg
  ledger:
    palette: true
    pixels: |
      ............w.
      ...........ww.
      .wwwww.wwwwk..
      wwsssswwssswww
      wwwwwwwwwwwwww
      wwsssswwrrswww
      wwwwwwwwwwwwww
      wwssswwwsssskk
      bbbbbbbbbbbbkk
      ......bb......
  cauldron:
    palette: true
    pixels: |
      ...g...g....
      .....g...g..
      ..g..g.g....
      dddddddddddd
      .dggggggggd.
      dddddddddddd
      dddddddddddd
      .dddddddddd.
      ..oyoooyoo..
      .nnnonnonnn.
  chest:
    palette: true
    pixels: |
      .bbbbbbbbbbb.
      bbsbbbbbbbsbb
      bbsbbbbbbbsbb
      nnnnnnnnnnnnn
      bbsbbyyybbsbb
      bbsbbykybbsbb
      bbsbbbbbbbsbb
      nnnnnnnnnnnnn
  crock:
    palette: true
    pixels: |
      ...y.yy...
      ..yyyyyy..
      .bbbbbbbb.
      ..oooooo..
      .oooooooo.
      oowwwwwwoo
      oooooooooo
      oooooooooo
      .oooooooo.
      ..bbbbbb..
  cart:
    palette: true
    pixels: |
      ..ww..yyy......
      .wwwwyyyyy.....
      bbbbbbbbbbbb...
      bnbbnbbnbbnbbbb
      bbbbbbbbbbbb...
      ..sss...sss....
      .s.s.s.s.s.s...
      ..sss...sss....
  cradle:
    palette: true
    pixels: |
      .yyy..........
      yyyyy.........
      yyfff.........
      yyfkf.wwwww...
      yyfffwwwwwwww.
      bbbbbbbbbbbbbb
      .bbbbbbbbbbbb.
      ..bbbbbbbbbb..
      n...n....n...n
      .nnnnnnnnnnnn.
  drum:
    palette: true
    pixels: |
      b..........b
      ..b......b..
      ....b..b....
      .wwwwwwwwww.
      rrrrrrrrrrrr
      uwuuuwuuuwuu
      uuwuwuwuwuwu
      uuuwuuuwuuuu
      rrrrrrrrrrrr
      .rrrrrrrrrr.
  apple_tree:
    palette: true
    pixels: |
      ...ggggg...
      .ggegggggg.
      gggggggeggg
      ggeggggggrg
      .ggggbgggr.
      ...bbb.b...
      ....bbb....
      ....bb.....
      ....bb.....
      .eebbbbeee.
  church:
    palette: true
    pixels: |
      ..y............
      .yyy...........
      ..y............
      .sss...........
      .sos.ddddddddd.
      .sss.dddddddddd
      .ssssssssssssss
      .sssssossossoss
      .snsssossossoss
      wwwwwwwwwwwwwww
  anvil:
    palette: true
    pixels: |
      .......y...o.
      ........oy...
      ......oooy..y
      sssssssssssss
      ..sssssssssss
      ....ddddddd..
      ......dddd...
      .....dddddd..
      ...bbbbbbbbbb
      ...bbbbbbbbbb
  poke:
    palette: true
    pixels: |
      ...bb.bb....
      ....bbb.....
      ....yyy.....
      ...bbbbb....
      .bbbbbbbbb..
      bbbbbbbbbbb.
      bbnbbbbbbbff
      bbbbbbbnbb.f
      bbbbbbbbbbb.
      .bbbbbbbbb..
  booth:
    palette: true
    pixels: |
      .......r.......
      .....rrwrr.....
      ...rrwwrwwrr...
      .rrwwrrwrrwwrr.
      rwwrrwwrwwrrwwr
      .b...........b.
      .b..o..y..o..b.
      .bbbbbbbbbbbbb.
      .b...........b.
      iiiiiiiiiiiiiii
