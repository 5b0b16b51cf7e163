# Pictures of the cards that any hero may hold. The letters are colours of the palette in game.yaml.
pictures:
  hunker:
    palette: true
    pixels: |
      i..i..i..i
      ..bbbbbb..
      .bbbbbbbb.
      .bbffbbbb.
      .bbbbbbbb.
      ..nn..nn..
  almanac:
    palette: true
    pixels: |
      rrrrrrrr.
      ryyrrwrrw
      ryrrrrrrw
      ryyrwrrrw
      rrrrrrrrw
      .wwwwwwww
  cold_iron:
    palette: true
    pixels: |
      .dddddd.
      dd.ii.dd
      ds....sd
      dd....dd
      ds....sd
      dd....dd
  line_of_salt:
    palette: true
    pixels: |
      .......bb.
      ......bbb.
      .....w.b..
      ....w.....
      .....w....
      wwwwwwwwww
  weathercock:
    palette: true
    pixels: |
      .r....yy.
      yyy..yyy.
      .yyyyyy..
      ...yy....
      ddddddddd
      ....d....
  bread_and_cheese:
    palette: true
    pixels: |
      ..bb......
      .bbbb...yy
      bbwbbb.yyy
      bbbbbbyyoy
      bbbbbbyyyy
      rwrwrwrwrw
  hiring_fair:
    palette: true
    pixels: |
      ....yy....
      ....yy....
      uu......rr
      uuffffffrr
      uuffffffrr
      ....ff....
  beetle:
    palette: true
    pixels: |
      sbbbbbbs
      sbbbbbbs
      sbbbbbbs
      ...nn...
      ...nn...
      ...nn...
  barn_door:
    palette: true
    pixels: |
      srrrrrrrr
      .rwrrrrwr
      .rrwrrwrr
      .rrrwwrrr
      .rrwrrwrr
      .rwrrrrwr
  harrow:
    palette: true
    pixels: |
      .bbbbbbbb.
      .b.b..b.bs
      bbbbbbbbb.
      s.s.s.s.s.
      s.s.s.s.s.
      nnnnnnnnnn
  hue_and_cry:
    palette: true
    pixels: |
      s.s.o..sss
      sss.y...b.
      .b..b...b.
      .b..b...b.
      fbf.fbf.fb
      rrr.uuu.ee
  october_ale:
    palette: true
    pixels: |
      wwwwww..
      swwwwsss
      soooos.s
      soooos.s
      soooosss
      ssssss..
  borrow_a_tool:
    palette: true
    pixels: |
      ..ss......
      .sss......
      ..sbb...ff
      ....bbbfff
      ff....bbff
      fff.......
  many_hands:
    palette: true
    pixels: |
      f.f..f.f
      fff..fff
      fff..fff
      .u.ff.r.
      .u.ff.r.
      ...ee...
  stop_the_clock:
    palette: true
    pixels: |
      .bbbbbb.
      bwwkwwwb
      bwwkwwwb
      bwwkkkwb
      bwwwwwwb
      .bbbbbb.
  chaff:
    palette: true
    pixels: |
      .y....y...
      ...y.....y
      y....yy...
      ..yy....y.
      .....y....
      .y......y.
  soot:
    palette: true
    pixels: |
      ...d......
      ..ddd..d..
      .ddddd....
      .dddddd.d.
      ddddddddd.
      dddddddddd
  ergot:
    palette: true
    pixels: |
      ..y.p
      pyyp.
      .yyy.
      yyyp.
      .g...
      .g...
  rime:
    palette: true
    pixels: |
      .i..i..i.
      ..i.i.i..
      ...iwi...
      iiiwwwiii
      ..i.i.i..
      .i..i..i.
  sweetener:
    palette: true
    pixels: |
      ...yyy..
      ...yoy..
      ...yyy..
      uff....f
      ufffffff
      uuffff..
  silt:
    palette: true
    pixels: |
      uuuuuuuuuu
      uuuuuuuuuu
      ubuuubuuuu
      bbubbbbubb
      bnbbbnbbbn
      nnnnnnnnnn
  arrears:
    palette: true
    pixels: |
      wwwwwwww
      wsssswww
      wwwwwwww
      wrrrrrww
      wwwwwrrw
      wwwwwrrw
  ague:
    palette: true
    pixels: |
      ..gggggg.i
      i.gkggkg..
      ..gggggg.i
      i.ggkkgg..
      .uuuuuuuu.
      uuuuuuuuuu
  stone_in_the_boot:
    palette: true
    pixels: |
      bbb....
      bbb....
      bbb....
      bbbbbb.
      bbsbbbb
      nnnnnnn
  ill_wish:
    palette: true
    pixels: |
      ......s
      .wwwws.
      wpppsww
      wwwswww
      wpspppw
      .swwwww
