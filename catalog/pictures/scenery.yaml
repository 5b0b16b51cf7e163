# What stands behind the bosses. The letters are colours of the palette in game.yaml.
pictures:
  long_table:
    palette: true
    pixels: |
      ..o.....o.....o.
      ..w..y..w.rr..w.
      bbbbbbbbbbbbbbbb
      .n............n.
      .n............n.
      .n............n.
  bonfire:
    palette: true
    pixels: |
      ....o.....
      ...oo..o..
      ..oyyo....
      .oyyyyoo..
      .oyywyyo..
      ..oyyyo...
      .nnbnnbnn.
      nnb.nn.bnn
  standing_stone:
    palette: true
    pixels: |
      ..ss..
      .sssd.
      .sssd.
      .ssssd
      sssssd
      ssessd
      sseesd
      eeeeee
  sack_pile:
    palette: true
    pixels: |
      ....ww....
      ...wwww...
      ...wsww...
      .ww.ww.ww.
      wwwwwwwwww
      wswwwwwsww
  gear:
    palette: true
    pixels: |
      ...d..d...
      .d.dddd.d.
      ..dddddd..
      dddd..dddd
      dddd..dddd
      ..dddddd..
      .d.dddd.d.
      ...d..d...
  drowned_roof:
    palette: true
    pixels: |
      ......nn....
      ....yyny....
      ..yyyyyyyy..
      yyyyyyyyyyyy
      .wwowwwwoww.
      uuuuuuuuuuuu
  bell_tower:
    palette: true
    pixels: |
      ..dd..
      .dddd.
      dddddd
      d.yy.d
      dyyyyd
      dddddd
      dddddd
      ddoddd
      dddddd
      dddddd
      dddddd
      ddkkdd
  banner:
    palette: true
    pixels: |
      yyyyyyyy
      .rrrggg.
      .rrrggg.
      .gggrrr.
      .gggrrr.
      .rr..gg.
      .r....g.
      ...bb...
      ...bb...
      ...bb...
  empty_bin:
    palette: true
    pixels: |
      n........n
      nb......bn
      nbbbbbbbbn
      nbbbkkbbbn
      nbbbbbbbbn
      nn......nn
  red_moon:
    palette: true
    pixels: |
      ..rrrr..
      .rrrrrr.
      rrrorrrr
      rrrrrrrr
      rrrrrorr
      rrrrrrrr
      .rrrrrr.
      ..rrrr..
