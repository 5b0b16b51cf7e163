# Pictures of the heroes. The letters are colours of the palette in game.yaml.
pictures:
  reaper:
    palette: true
    pixels: |
      ..yyy...ssssss.
      .yyyyy.ss....bs
      ..fff.s......b.
      ..fff........b.
      .uuuuu.......b.
      uuwwwuuuuuuufb.
      f.www........b.
      ..uuu........b.
      .uuuuu.......b.
      .n...n.......b.
  lamplighter:
    palette: true
    pixels: |
      ..ddd...bbbbb.
      .ddddd..b..yyy
      ..fff...b..yoy
      ..fff...b..yyy
      .rrrrr..b....w
      eeeeeeefb..w..
      feeeee..b.....
      .eeeee..b.....
      .ee.ee..b.....
      .nn.nn..b.....
  poacher:
    palette: true
    pixels: |
      ...nnn......
      ..nnnnnn....
      ...fff......
      ...frf...yy.
      .eeeeeee.y.y
      eeeeeeeefyy.
      feeeeee.b...
      weeeeee.b...
      w.ee.ee.....
      ..nn.nn.....
