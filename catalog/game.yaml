game:
  id: harvest
  title: The Long Harvest
  tagline: Nothing out here can lie about what it means to do.
  campaign: long_harvest
  victory: The harvest is in, and the lantern still burns.
  defeat: The lantern goes out at {place}.
  backdrop: stubble
  # All that fits at 80×24. The card library and the glossary are on their keys, and under Settings.
  menu: [continue, new_run, daily, hero, level, seed, campaign, encounter, duel, compendium, records,
         history, settings, quit]
  palette:
    background: ["#120f14", "#f4ead3"]
    panel: ["#1d1820", "#ebdebf"]
    card: ["#272028", "#fcf6e6"]
    highlight: ["#3a2c26", "#fffdf5"]
    border: ["#54464a", "#b09c78"]
    frame: ["#80602f", "#a8853f"]
    faint: ["#3d343c", "#d3c4a2"]
    muted: ["#9c8f8a", "#6e604f"]
    text: ["#ece0c8", "#2b211a"]
    heading: ["#d9bc7c", "#73541a"]
    title: ["#f0d398", "#e8a33d"]
    accent: ["#ffb640", "#9c5200"]
    danger: ["#f26a55", "#b0271a"]
    good: ["#9cc46e", "#3a6b1c"]
    info: ["#86b8d6", "#1f5f87"]
    secondary: ["#c79ae0", "#743f99"]
    victory: ["#8f5528", "#fbd172"]
    defeat: ["#641d1a", "#e8a894"]
    # These are for the pictures and the backdrops.
    sky: ["#110f22", "#d5dcd8"]
    glow: ["#4d2627", "#f7d9a0"]
    mist: ["#27443f", "#cfe3c0"]
    rime: ["#37476b", "#dfe8f5"]
    snow: ["#242a3a", "#f7f7f4"]
    reed: ["#4f6b45", "#8a9a55"]
    sleet: ["#6f80a3", "#9fb0c8"]
    soil: ["#1f1613", "#e2cb9a"]
    moon: ["#f0d398", "#e8a33d"]
    shade: ["#0e0a0f", "#9a8c72"]
    ember: ["#6b2c18", "#f5bd85"]
    violet: ["#3d2752", "#e0cdec"]
    water: ["#17304a", "#bcd6e6"]
    dust: ["#4a4034", "#efe6d2"]
    # A picture with `palette: true` is drawn in these letters.
    k: ["#17121a", "#241c20"]  # black
    d: ["#625b70", "#474050"]  # dark grey
    s: ["#a09ca8", "#85808c"]  # stone
    w: ["#efe9da", "#bdb39e"]  # white
    y: ["#e8c468", "#c9982a"]  # yellow
    o: ["#ee8a3c", "#d56a1a"]  # orange
    r: ["#d1493c", "#b53226"]  # red
    b: ["#a36d40", "#8a582e"]  # brown
    n: ["#6e4a30", "#553620"]  # nut brown
    g: ["#7db354", "#578f34"]  # green
    e: ["#467a48", "#33623a"]  # evergreen
    i: ["#addaf0", "#69abcd"]  # ice
    u: ["#5286c0", "#35639a"]  # blue
    p: ["#a674c6", "#7d4a9e"]  # purple
    f: ["#ebb490", "#d6926a"]  # flesh
  card_pictures:
    minion: [bird, fork, stook, sheaf]
    enchantment: crescent
    ritual: fire
    equipment: [axe, scythe]
    trap: gate
    item: [lamp, fire, coin]
    relic: [coin, lamp, crescent]
    modifier: bird
    attack: [scythe, fork, axe]
    power: [lamp, crescent]
    armor: shield
    draw: cards
    skill: [sheaf, gate, lamp]
    unplayable: bird
    any: sheaf
  screen_pictures:
    card: cards
    energy: lamp
    discount: coin
    heal: crescent
    upgrade: scythe
    option: coin
    rest: campfire
    gauge: lantern
    handover: lamp
    duel_over: sheaf

backdrops:
  stubble: &field
    sky: [sky, glow]
    ground: [soil, background]
    hills: true
    stars: moon
    marks: ╷╷,'╵ı/\
    marks_colour: frame
    above: [moon, small_moon]
    props: [tree, far_stook, far_stook, far_scarecrow]
  marsh:
    <<: *field
    sky: [sky, mist]
    marks_colour: reed
    props: [mill, far_stook, far_stook, tree]
  snow:
    <<: *field
    sky: [sky, rime]
    ground: [snow, background]
    marks_colour: sleet
    props: [tree, sapling, sapling, fir]

  # Each boss has its own.
  supper:
    <<: *field
    sky: [sky, ember]
    props: [bonfire, long_table, long_table, bonfire]
  ley:
    <<: *field
    sky: [sky, violet]
    marks: "\"',`"
    marks_colour: reed
    props: [standing_stone, tree, standing_stone, standing_stone]
  furrow:
    sky: [shade, glow]
    ground: [soil, background]
    stars: moon
    marks: "=≈-"
    marks_colour: n
    above: [red_moon]
    props: [tree, far_scarecrow]
  mill_floor:
    sky: [background, dust]
    ground: [dust, background]
    stars: w
    marks: ".:."
    marks_colour: w
    props: [sack_pile, gear, sack_pile, sack_pile]
  pit:
    sky: [background, mist]
    ground: [water, background]
    marks: "~-"
    marks_colour: reed
    props: [gear, mill, gear, gear]
  high_water:
    sky: [sky, water]
    ground: [water, background]
    stars: i
    marks: "~≈~"
    marks_colour: u
    above: [small_moon]
    props: [drowned_roof, tree, drowned_roof, drowned_roof]
  midnight:
    <<: *field
    sky: [sky, violet]
    ground: [snow, background]
    marks_colour: sleet
    props: [bell_tower, sapling, sapling, fir]
  revels:
    sky: [violet, ember]
    ground: [soil, background]
    stars: y
    marks: "°·,"
    marks_colour: r
    props: [banner, long_table, long_table, banner]
  famine:
    sky: [background, rime]
    ground: [snow, background]
    hills: true
    marks: "._"
    marks_colour: sleet
    props: [empty_bin, tree, empty_bin, empty_bin]
