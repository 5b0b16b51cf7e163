game:
  id: harvest
  title: The Long Harvest
  tagline: Nothing out here can lie about what it means to do.
  campaign: long_harvest
  victory: The harvest is in, and the lantern still burns.
  defeat: The lantern goes out at {place}.
  backdrop: stubble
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
  card_pictures:
    minion: [crow, fork, stook, sheaf]
    enchantment: crescent
    ritual: fire
    equipment: [axe, scythe]
    trap: gate
    item: [lamp, fire, coin]
    relic: [coin, lamp, crescent]
    modifier: crow
    attack: [scythe, fork, axe]
    power: [lamp, crescent]
    armor: shield
    draw: cards
    skill: [sheaf, gate, lamp]
    unplayable: crow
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
