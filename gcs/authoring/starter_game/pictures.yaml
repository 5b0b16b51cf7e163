# yaml-language-server: $schema=gcs.schema.json
# Each character is a pixel, and a dot is clear. With no colours, the screen picks one.
pictures:
  hook: |
    .......##.
    .......##.
    .#.....##.
    .##....##.
    .###..###.
    ...####...
  shell: |
    ..######..
    .##.##.##.
    ##..##..##
    .##.##.##.
    ..######..
    ...####...
  wave: |
    ....####..
    ..###...#.
    .###......
    .###......
    #####...##
    ##########
  post:
    colours: {w: frame, g: weed}
    pixels: |
      .w...
      .w...
      .w.w.
      .w.w.
      gw.wg
      gwgwg
  wader:
    colours: {c: accent, f: "#e0b48c", b: frame, s: "#a9793f"}
    pixels: |
      ..ccc...s
      .ccccc..s
      ..fff...s
      .bbbbbf.s
      fbbbb..fs
      .bbbb...s
      .b..b...s
      .b..b...s
  crab:
    colours: {r: "#d9603b", d: "#a03d24", e: "#ffffff"}
    pixels: |
      rr........rr
      r.r.e..e.r.r
      .rr.r..r.rr.
      ..rrrrrrrr..
      .drrrrrrrrd.
      d.d.d..d.d.d
  gull:
    colours: {w: "#c9d3da", g: "#7d8b96", y: "#e8b33c"}
    pixels: |
      ..ww.......
      yyww.......
      ..wwwgggg..
      ..wwwwggggg
      ...wwwww...
      ....y.y....
  conger:
    colours: {g: "#4f7a6a", l: "#8fb8a0", e: "#f2e26b"}
    pixels: |
      ..gggg............
      .gegggg...........
      gggggggg..........
      ...llggg....ggg...
      .lll.ggg...ggggg..
      ....lggg..ggg.ggg.
      ....lgggggggg..gg.
      .....lllllll....gg
