# Pictures of the Poacher's cards. The letters are colours of the palette in game.yaml.
pictures:
  cosh:
    palette: true
    pixels: |
      ......ddd.
      .....ddsdd
      ....bdddd.
      ..bb......
      .bb.......
      ww........
  brass_wire:
    palette: true
    pixels: |
      ...yyyy...
      ..y....y..
      ..y....y..
      ...yyyyyb.
      ........b.
      gggggggggg
  rabbit_pie:
    palette: true
    pixels: |
      ...s..s...
      ....ww....
      ..yybbyy..
      .yybyybyy.
      wwwwwwwwww
      .wwwwwwww.
  deadfall:
    palette: true
    pixels: |
      ......ssss
      ...sssssd.
      sssssd.b..
      sd....bb..
      .....b.b..
      nnnnrnnnnn
  tripwire:
    palette: true
    pixels: |
      ..........
      b........b
      byyyyyyyyb
      b........b
      b...f....b
      gggggggggg
  long_net:
    palette: true
    pixels: |
      b........b
      bw.w.w.w.b
      b.w.w.w.wb
      bw.w.w.w.b
      b.w.w.w.wb
      gggggggggg
  birdlime:
    palette: true
    pixels: |
      ...oo.....
      ..ykoo....
      ....oobb..
      .....y....
      nnnwwwwnnn
      ....w.w...
  walk_the_line:
    palette: true
    pixels: |
      ..y...y..y
      .y.y.y.yb.
      ..yb..yb..
      ..........
      nn...nn...
      ..nn...nn.
  lie_up:
    palette: true
    pixels: |
      g.g.g.g.g.
      .gggggggg.
      ggwkggwkgg
      .gggggggg.
      g.e.gg.e.g
      .e..ee..e.
  night_line:
    palette: true
    pixels: |
      .b.....ww.
      .bwww...ww
      uuuuwuuuuu
      uuuuwuuuuu
      uuuussssu.
      uuuuussuus
  peg_out_again:
    palette: true
    pixels: |
      ..g.......
      .ggggggg..
      ..g.....g.
      .b..b...g.
      .b..b.ggg.
      nnnnnnnnnn
  set_by_feel:
    palette: true
    pixels: |
      ......yyy.
      uuff.y...y
      uffffy...y
      uuffffyyy.
      ...f......
      ddd.ddd.dd
  pitfall:
    palette: true
    pixels: |
      ggy.gy.ygg
      nn......nn
      nn......nn
      nn.w..w.nn
      nn.b..b.nn
      nnnnnnnnnn
  hazel_pegs:
    palette: true
    pixels: |
      bb.bb.bb
      b..b..b.
      b..b.gb.
      b.gb..b.
      b..b..b.
      w..w..w.
  spring_gun:
    palette: true
    pixels: |
      ..........y
      bbbdddddooy
      bb.d......y
      ...d.yyyyyy
      ...b.......
      ..bbb......
  old_runs:
    palette: true
    pixels: |
      eeeeeeeeee
      eekkeeekke
      .ekk.eekk.
      ..b....b..
      ...b..b...
      ....bb....
  skinning_knife:
    palette: true
    pixels: |
      .......ss
      .....ssws
      ...sswws.
      ..bbsss..
      .bbb.....
      bb......r
  ferret:
    palette: true
    pixels: |
      .......w..
      ..yyyy.wkw
      .yyyyyyyww
      yy.y..y...
      y.nnnnnnn.
      .nnkkknnnn
  moleskins:
    palette: true
    pixels: |
      dd....dd
      ddd..ddd
      ddddyddd
      dddddddd
      dsddydsd
      ddd..ddd
  lurcher:
    palette: true
    pixels: |
      .......ss.
      s.....ssks
      .sssssss..
      .ss..sss..
      s.s..s..s.
      s.........
  fur_lining:
    palette: true
    pixels: |
      .eew..wee.
      eeeww.weee
      e.ewbwwe.e
      e.ewwbwe.e
      ..ewbwwe..
      ..ewwwwe..
  higgler:
    palette: true
    pixels: |
      .bb....yy.
      bbbb..yyyy
      .bb.ww.yy.
      bbbb......
      .b.b.ww.ff
      .......fff
  square_the_keeper:
    palette: true
    pixels: |
      ..nnnnnn..
      ..n....n..
      ..n..y.n..
      ..nb.b.n..
      ..nbbbbn..
      ssssssssss
  full_bag:
    palette: true
    pixels: |
      ..b.b...
      ..yyy...
      .bbbbb..
      bbbbbbbw
      bbnnnbbb
      .bbbbb..
  warren:
    palette: true
    pixels: |
      ..w.w.....
      ..www.w.w.
      ggwkwgwwwg
      nkkknnwkwn
      nkkknnkkkn
      nnnnnnnnnn
  drag_scent:
    palette: true
    pixels: |
      ...p...p..
      ..p.p.p.p.
      .p...p...p
      .......oo.
      wwwwwwoooo
      .......o.o
  jugged_hare:
    palette: true
    pixels: |
      .b.b.s..
      .b.b..s.
      oooooo..
      oooooooo
      owwwoo.o
      oooooooo
  market_day:
    palette: true
    pixels: |
      rwrwrwrwrw
      rwrwrwrwrw
      b.s.o.b..b
      b.s.o.b..b
      bbbbbbbbbb
      b........b
  punt_gun:
    palette: true
    pixels: |
      ........oy
      bddddddddo
      ...d....oy
      nnnnnnnnn.
      .nnnnnnn..
      uuuuuuuuuu
  tan_pit:
    palette: true
    pixels: |
      .bbbbbbbb.
      .b.oooo.b.
      .b.oooo.b.
      .b.o..o.b.
      sssnnnnsss
      sssnnnnsss
  baited_hook:
    palette: true
    pixels: |
      ...w
      ...s
      ...s
      s..s
      srrs
      .rrr
  catapult:
    palette: true
    pixels: |
      b...b..
      brrrb..
      .b.br..
      ..b..rs
      ..b....
      ..b....
  over_the_wall:
    palette: true
    pixels: |
      ...eee....
      ..ee.ee...
      irrrirrrir
      rwrrrwrrrw
      rrrwrrrwrr
      rwrrrwrrrw
  wrong_pocket:
    palette: true
    pixels: |
      ...f..w...
      ..fff.w...
      eeeffeeeee
      eyeeeeeeye
      eeyeeeeyee
      eeeyyyyeee
  lead_shot:
    palette: true
    pixels: |
      .bb......
      bbbb.....
      bbbbs....
      .bb..s...
      ...s...s.
      .s...s..s
  corn_sack:
    palette: true
    pixels: |
      .y....y.
      .yyyyyy.
      .yyyyyy.
      .yurruy.
      .yyyyyy.
      yyyyyyyy
  cock_pheasant:
    palette: true
    pixels: |
      .ee.......
      yre......b
      .ww....bb.
      .oooobbb..
      ..oooo....
      ...y.y....
  folding_gun:
    palette: true
    pixels: |
      ddddddd...
      ......sd..
      .......db.
      .......bbb
      ........bb
      ........bb
  nothing_on_me:
    palette: true
    pixels: |
      ....ff....
      f...ff...f
      .eeeeeeee.
      ..weeeew..
      .wwe..eww.
      ...e..e...
  trail_of_tacks:
    palette: true
    pixels: |
      sss.......
      .s..sss...
      .....s....
      ..s.....s.
      ..s.....s.
      .sss...sss
  travel_light:
    palette: true
    pixels: |
      ......ww
      .....www
      ....wwi.
      ...wwi..
      ..wi....
      bb......
  shake_out:
    palette: true
    pixels: |
      f........f
      .eeeeeeee.
      ..eeeeee..
      ..e.ee.e..
      .y...s..b.
      ...r...y..
  hare_pocket:
    palette: true
    pixels: |
      ..b..b....
      ..b..b....
      ..bbbb....
      eekbbkeeee
      eyyyyyyyye
      eeeeeeeeee
  drop_a_loop:
    palette: true
    pixels: |
      .ee.......
      .ee.......
      .ee..y....
      .nnn..yyy.
      .....y...y
      gggg..yyyg
  take_up:
    palette: true
    pixels: |
      ff......
      ffyyyyy.
      .y.y..y.
      y..y...y
      b..b...b
      ........
  receiver:
    palette: true
    pixels: |
      ..ddd....
      .ddddd...
      ..fkf....
      .ppppp.y.
      ppppppfff
      ppppp....
  duck_down:
    palette: true
    pixels: |
      ....nn....
      ..nnnnnn..
      .ggfkfkgg.
      gegggggegg
      ggegeggggg
      .gggggegg.
