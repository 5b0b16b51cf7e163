# Pictures of the Lamplighter's cards. The letters are colours of the palette in game.yaml.
pictures:
  singe:
    palette: true
    pixels: |
      .......oy.
      ......oyyo
      .....b.oo.
      ...bb.....
      .bb.......
      b.........
  porch_light:
    palette: true
    pixels: |
      ddddd....
      ....d...w
      ...yyy...
      .w.yoy...
      ...yyy..w
      .........
  trim_the_wick:
    palette: true
    pixels: |
      .y..s.s
      yoy..s.
      .k..s.s
      www.b.b
      www....
      www....
  stubble_fire:
    palette: true
    pixels: |
      .o...o..o.
      oo.o.oo.oo
      oyooyooyoo
      yyyoyyyoyy
      b.b.b.b.b.
      nnnnnnnnnn
  poker:
    palette: true
    pixels: |
      dd........
      .dd.......
      ...dd.....
      .....dd.o.
      ......rryo
      ....oorroo
  live_coal:
    palette: true
    pixels: |
      .o...o..
      ..rrrr..
      .rdoorr.
      rooyyodr
      rdooorrd
      .drrdd..
  smudge_pot:
    palette: true
    pixels: |
      .sss.ss.
      ssssssss
      ..sss...
      ...s....
      .dooood.
      ..dddd..
  pitch:
    palette: true
    pixels: |
      .dddddd..
      nkkkkkkn.
      nbbkbbbn.
      sssksssss
      nbbkbbbn.
      ..kkk....
  dry_summer:
    palette: true
    pixels: |
      y..yyyy..y
      ..yooooy..
      y.yooooy.y
      ...yyyy...
      bbbkbbbkbb
      bbkbbbbbkb
  flying_sparks:
    palette: true
    pixels: |
      ......y..y
      ....y...o.
      .o....y...
      oyo.o...y.
      oyyo...yyy
      nnnn..yyyy
  warm_your_hands:
    palette: true
    pixels: |
      ....o.....
      f..oo....f
      ff.oyo..ff
      ff.oyyo.ff
      f..oyyo..f
      ..nnnnnn..
  hot_glass:
    palette: true
    pixels: |
      ..dddd..
      .i.rr.i.
      i.rooy.i
      i.ryyr.i
      .i.rr.i.
      ..dddd..
  bellows:
    palette: true
    pixels: |
      bbb.......
      .nbbbb...o
      .nnnnbssoy
      .nnnnbssoy
      .nbbbb...o
      bbb.......
  peat_fire:
    palette: true
    pixels: |
      ..s....s..
      ...s..s...
      eeeeeeeeee
      nnnrnnnnrn
      nroornroon
      nnrnnnnrnn
  fire_watch:
    palette: true
    pixels: |
      ..wwwwww..
      .ww.oo.ww.
      ww.oyyo.ww
      .ww.oo.ww.
      ..wwwwww..
      ..........
  open_the_damper:
    palette: true
    pixels: |
      ...d.oo.d
      ...doyyod
      ...d.yy.d
      bbbssyo.d
      ...doyyod
      ...doyyod
  pile_it_on:
    palette: true
    pixels: |
      ....bb....
      ..nnbbnn..
      .bbnnbbnb.
      nnbbnnbbnn
      .oyooyoyo.
      oyyoyyoyyo
  tar_barrel:
    palette: true
    pixels: |
      o.oyo.o
      oyyyyyo
      .bbbbb.
      sssssss
      bbbbbbb
      .sssss.
  sugaring:
    palette: true
    pixels: |
      ...bb...
      ww.by...
      www.y...
      ...by.ww
      ...byww.
      ...bb...
  wing_dust:
    palette: true
    pixels: |
      www.......
      wwsww..y..
      .wwww.y..y
      ..ww...y..
      .....y...y
      .......y..
  point_the_lamp:
    palette: true
    pixels: |
      .....yyy.w
      .dd.yyyyy.
      dyoyyyywyy
      dyoyyyyyyw
      .dd.yywyy.
      .....yyy..
  cocoon:
    palette: true
    pixels: |
      bbbbbbbbbb
      ....ww....
      ...wwsw...
      ...wsww...
      ...wwsw...
      ....ww....
  to_the_flame:
    palette: true
    pixels: |
      .......o.
      ww.ww.oo.
      .wbw..oyo
      w.b.w.oyo
      .......w.
      .......w.
  living_cloak:
    palette: true
    pixels: |
      ....ss....
      ..swssws..
      .ssswssss.
      .swssswsw.
      ssswsssssw
      s.ss.ws.ss
  night_flight:
    palette: true
    pixels: |
      ww.w...yy.
      .bw.....yy
      w.......y.
      ...ww.ww..
      ....wbw...
      ...w...w..
  moth_eaten:
    palette: true
    pixels: |
      .uuu..uuu.
      uuuuuuu.uu
      u.uu.uuu.u
      ..uuuuuu..
      ..u.uu.uw.
      ..uuuuu.ww
  deaths_head:
    palette: true
    pixels: |
      nn..ww..nn
      nnnwkkwnnn
      .nnwwwwnn.
      ..yybbyy..
      .yy.by.yy.
      ....yb....
  hunters_moon:
    palette: true
    pixels: |
      ...oooo...
      ..oyoooo..
      .woooyoo..
      w.oooooo.w
      ...oooo.w.
      .w........
  second_brood:
    palette: true
    pixels: |
      w.w....w.w
      .b......b.
      w.ww..ww.w
      ...bw.b...
      ..w.ww.w..
      .g.g.g.g..
  lift_the_glass:
    palette: true
    pixels: |
      .w.iiii.w.
      ..i....i..
      ..iiiiii.w
      w...y.....
      ...yoy....
      ..dddddd..
  white_ermine:
    palette: true
    pixels: |
      www.yy.www
      wkwwyywwkw
      wwkwwwwkww
      .wwwyywww.
      .ww.yy.ww.
      ....yy....
  burnet:
    palette: true
    pixels: |
      dd..d..d..
      drd.dd.drd
      ddrdddddrd
      .drdddrdd.
      ..rr.drr..
      .....d....
  clothes_press:
    palette: true
    pixels: |
      bbbbbbbb
      bwwb.wwb
      buubw..b
      bbbbbbbb
      brrb.ppb
      n......n
  spark:
    palette: true
    pixels: |
      ...y...
      y..y..y
      .yywyy.
      .yywyy.
      y..y..y
      ...y...
  flint_and_steel:
    palette: true
    pixels: |
      .....y.y..
      .dd...y...
      dddd.y.sss
      ddddy..s.s
      .dd....s.s
      .......sss
  stoke:
    palette: true
    pixels: |
      dddddd....
      doyyod....
      doyysssbbb
      dooossss..
      dddddd....
      d....d....
  read_and_burn:
    palette: true
    pixels: |
      wwwwww.o.
      wssswwoyo
      wwwwwoyo.
      wssswko..
      wwwwkk...
      wwww.....
  tallow_candle:
    palette: true
    pixels: |
      ...y....
      ...o....
      ..www...
      ..wwww..
      ..wwww..
      ssssssss
  sackcloth:
    palette: true
    pixels: |
      .bb....bb.
      bbbb..bbbb
      b.bnbbnb.b
      ..bbnbbb..
      ..yyyyyy..
      s.bbnbbb.s
  black_powder:
    palette: true
    pixels: |
      ......o.y
      .....w.o.
      .dddw....
      ddddd....
      dsddd....
      .ddd.....
  cinder_path:
    palette: true
    pixels: |
      ....dd....
      g..ddrd..g
      g..drdd..g
      ..ddddrd..
      .drddoddd.
      dddddddrdd
  chimney_fire:
    palette: true
    pixels: |
      ..oyo.o...
      ...oyyo...
      ...rrr....
      ...rbr....
      .ddrrrdd..
      dddddddddd
  rake_the_ashes:
    palette: true
    pixels: |
      .........b
      .......bb.
      .d.d.bb...
      .ddddd....
      sssosssss.
      ssoyossrss
  both_ends:
    palette: true
    pixels: |
      y........y
      o........o
      owwwwwwwwo
      .wwwwwwww.
      .w..ss..w.
      ...ssss...
  bonfire_night:
    palette: true
    pixels: |
      y...o...p.
      ...oyo....
      r.oyyyo..g
      ..oybyo...
      .obnbnbo..
      bnbnbnbnb.
  midnight_oil:
    palette: true
    pixels: |
      ......ww
      y....w..
      o.....ww
      yyyyyy..
      .yyyyyyy
      ..yyy..y
  last_match:
    palette: true
    pixels: |
      .......y.
      ......yoy
      ......or.
      ....yy...
      ..yy.....
      yy.......
  ash_bucket:
    palette: true
    pixels: |
      ..dddd..
      .d....d.
      dsswsssd
      dddddddd
      .dddddd.
      .dddddd.
  relight:
    palette: true
    pixels: |
      .s..y.
      s..yoy
      .s..o.
      .k..k.
      www.ww
      www.ww
  furniture:
    palette: true
    pixels: |
      b.o....
      boyo...
      b.oo.o.
      bbbbbyo
      bo..bo.
      boy.b..
