# Pictures of the Reaper's cards. The letters are colours of the palette in game.yaml.
pictures:
  swathe:
    palette: true
    pixels: |
      ...ssssss.
      .ssww...b.
      ss.....b..
      s.....bbb.
      ......b...
      y.y.yb.y.y
  whet:
    palette: true
    pixels: |
      .......y.y
      ssssssss..
      .wwwwwwwss
      ....ddd...
      ...ddd....
      ..bb......
  flail:
    palette: true
    pixels: |
      .....ssbbb
      ....b...bb
      ...b.....b
      ..b.....yb
      .b.....y.y
      b.....yyyy
  wide_arc:
    palette: true
    pixels: |
      ...wwww...
      .ww....ww.
      w..ssss..w
      ..s....s..
      .s..bb..s.
      ....bb....
  strop:
    palette: true
    pixels: |
      bbb.......
      .bbb...sss
      ..bbbssww.
      ..ssbbb...
      nn...bbb..
      ......bbb.
  thresh:
    palette: true
    pixels: |
      y..y...y..
      ..y..y...y
      .bbbbbbb..
      .......bb.
      .y.yy.y..b
      yyyyyyyyy.
  glean:
    palette: true
    pixels: |
      ...ff.....
      ..ffff..y.
      ..f.ff.y..
      ....f.y...
      .....y....
      y..y...y.y
  mowing_song:
    palette: true
    pixels: |
      ..yyyyy..
      ..y...y.s
      ..y...yss
      yyy.yyy.s
      yyy.yyy.b
      ........b
  peening:
    palette: true
    pixels: |
      ..dddd....
      ..ddddbbbb
      ..dddd....
      y.......y.
      .swwwwwws.
      ...dddd...
  notch_the_blade:
    palette: true
    pixels: |
      ssss..ssss
      swwws.swws
      .sswwrwss.
      ....r.....
      ...r.r....
      ......r...
  turn_the_flat:
    palette: true
    pixels: |
      .ssssss.
      swwwwwws
      swiiwwws
      swwwwwws
      .ssssss.
      ...bb...
  backswing:
    palette: true
    pixels: |
      ..w......
      .wwwwwww.
      ..w.....w
      ........w
      .ssssssw.
      s...b....
  thumb_the_edge:
    palette: true
    pixels: |
      ...ff.....
      ..ffff....
      ..ffff....
      sssrrsssss
      ....r.....
      ....r.....
  dawn_to_dusk:
    palette: true
    pixels: |
      .y........
      yoy....ww.
      .y..s.w...
      ..ss.sw...
      .s..b..ww.
      gggggggggg
  the_last_sheaf:
    palette: true
    pixels: |
      ..y.y.y..
      ...yyy...
      ...rrr...
      ...yyy...
      ..yykyy..
      b.yyyyy.b
  aftermath:
    palette: true
    pixels: |
      sssssssss.
      ........b.
      .g..g..gb.
      .g.gg.g.b.
      gggggggggg
      y.y.y.y.y.
  mowers_rhythm:
    palette: true
    pixels: |
      ss..ss..ss
      s.b.s.b.sb
      ..b...b..b
      ..b...b..b
      .b...b..b.
      yyyyyyyyyy
  long_stroke:
    palette: true
    pixels: |
      .sssssssss
      swwwwwwwsb
      .........b
      y.y.y...b.
      y.y.y...b.
      y.y.y..b..
  lay_the_hedge:
    palette: true
    pixels: |
      ......ss.
      e..e..sb.
      .e..e..b.
      ..ee.ee.e
      .ebeebeeb
      bb.bb.bb.
  topping_knife:
    palette: true
    pixels: |
      .g.g.g....
      ..ggg.....
      ssssssssbb
      ..ppp.....
      .wwwww....
      ...w......
  turnip:
    palette: true
    pixels: |
      .g.g.g
      ..ggg.
      pppppp
      wwwwww
      .wwww.
      ..w...
  barley:
    palette: true
    pixels: |
      y.y.y.
      .yyy.y
      yyyy..
      .yy...
      .g....
      g.....
  marrow:
    palette: true
    pixels: |
      ........b.
      ..ggggggg.
      .geyeyeyeg
      gegegegegg
      geyeyeyeg.
      .ggggggg..
  pumpkin:
    palette: true
    pixels: |
      ....ge....
      .ooboobo..
      oooboobooo
      oooboobooo
      oooboobooo
      .ooboobo..
  muck:
    palette: true
    pixels: |
      ..s...s...
      ...s...s..
      ....nn....
      ..nnbnnn..
      .nnnnnbnn.
      nnbnnnnnnn
  broadcast:
    palette: true
    pixels: |
      .......y.y
      .....y..y.
      ff..y..y..
      fff..y...y
      ff....y...
      nnnnnnnnnn
  mattock:
    palette: true
    pixels: |
      .sssssss..
      s...b...s.
      ....b.....
      ....b.....
      ....b.....
      nnn.b.nnnn
  lie_fallow:
    palette: true
    pixels: |
      ......www.
      .......w..
      ......www.
      .r..g.....
      ngnnnnngnn
      bnnbnnbnnb
  runner_beans:
    palette: true
    pixels: |
      ....bb....
      ...bgrb...
      ..gb.gbg..
      .rbg..gb..
      .bg.g.rgb.
      b.g.g...gb
  sloes:
    palette: true
    pixels: |
      ..n....n..
      nnnnnnnnnn
      .u..n.u...
      uuu..uuu.n
      .u.uu.u...
      ...uu.....
  root_cellar:
    palette: true
    pixels: |
      ..gggggg..
      .gssssssg.
      gsskkkkssg
      gskkkkkksg
      gsopowoksg
      gswopwoosg
  laden_wain:
    palette: true
    pixels: |
      ..yyyyyy..
      .yyyyyyyy.
      yyyyyyyyyy
      rrrrrrrrrr
      .b.b..b.b.
      ..b....b..
  take_a_cutting:
    palette: true
    pixels: |
      .g.g..g.g
      ..g....g.
      .gg.ww.gg
      ..g....g.
      ooooo.ooo
      .ooo..ooo
  old_orchard:
    palette: true
    pixels: |
      .ggg..ggg.
      grgggggrgg
      gggrg.gggr
      .gbg...bg.
      ..b....b..
      .bb.r..bb.
  harvest_home:
    palette: true
    pixels: |
      ...yy...
      .yyyyyy.
      yyyyyyyy
      rrkkkkrr
      rryyyyrr
      rryyyyrr
  self_sown:
    palette: true
    pixels: |
      ....y.....
      ...yyy....
      ....g.....
      .g..g..g..
      sssgs.ssss
      ssss.sssss
  ready_to_drop:
    palette: true
    pixels: |
      bbbbbbbbb
      ..g.b..g.
      ...rrr...
      ..rrwrr..
      ...rrr...
      .fffffff.
  espalier:
    palette: true
    pixels: |
      ssgsrsgsrs
      bbbbbbbbbb
      srsgbsgsss
      bbbbbbbbbb
      ssssbsssss
      ssssbsssss
  quickset:
    palette: true
    pixels: |
      .w..w...w.
      eeeeeeeeee
      egeweegeew
      eeeegeeeee
      .b..b..b..
      .b..b..b..
  billhook:
    palette: true
    pixels: |
      .ssss.
      ss.sss
      s..sss
      ...sss
      ....b.
      ....b.
  drystone:
    palette: true
    pixels: |
      .ss.sss.s.
      sssdssdsss
      ddssdsssdd
      sssssdssss
      sdsssssdss
      ssssdsssss
  ditch:
    palette: true
    pixels: |
      gg......gg
      nnn....nnn
      nnn....nnn
      nbnuuuunbn
      nnnnuunnnn
      nnnnnnnnnn
  hold_the_gate:
    palette: true
    pixels: |
      n........n
      nwwwwwwwwn
      n.ww..ww.n
      nwwwwwwwwn
      nww....wwn
      nwwwwwwwwn
  run_wild:
    palette: true
    pixels: |
      e..ee..e.e
      .ee.pee.e.
      e.pe.e.pe.
      .ee.eep.ee
      ep.ee.ee.e
      .eeeeeeee.
  pleaching:
    palette: true
    pixels: |
      g.b.g.b.g.
      .bgb.bgb.b
      b.b.b.b.b.
      .b.b.b.b.b
      ..n...n...
      ..n...n...
  blackthorn_winter:
    palette: true
    pixels: |
      .w...w..w.
      wdw.d..d..
      ..d.dwd.w.
      .w.ddd....
      ...dd.w...
      iiiddiiiii
  topple:
    palette: true
    pixels: |
      ......ss..
      ....ssds.s
      ..ssdss...
      .sdss...s.
      sssd..s...
      ssss....ss
  parish_bounds:
    palette: true
    pixels: |
      ...ssss...
      ..ssssss..
      ..sdssds..
      ..sdddds..
      ..ssssss..
      eeeeeeeeee
  gin_trap:
    palette: true
    pixels: |
      s........s
      ss......ss
      sws....sws
      .sws..sws.
      ..ssrrss..
      dddddddddd
  let_them_come:
    palette: true
    pixels: |
      r.......r.
      .r.eeee.r.
      ..eewwee..
      r.eewwee.r
      ..eeeeee..
      .r.eeee.r.
  stile:
    palette: true
    pixels: |
      ee.b..b.ee
      ee.b..b.ee
      eebbbbbbee
      ee.b..b.ee
      ebbbbbbbbe
      ee.b..b.ee
