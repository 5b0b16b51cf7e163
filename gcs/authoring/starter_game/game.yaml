# yaml-language-server: $schema=gcs.schema.json
format: 1

game:
  id: "$id"
  title: $title
  tagline: Cross the flats before the tide turns.
  campaign: crossing
  victory: You reach dry land, with the sea at your heels.
  defeat: The tide finds you at {place}.
  words: {armor: guard, energy: breath, gold: shells}
  backdrop: flats
  # Each colour is given for the dark theme, and then for the light one.
  palette:
    background: ["#0b141a", "#eef5f4"]
    panel: ["#12212a", "#dcebea"]
    card: ["#182c37", "#fafdfc"]
    accent: ["#7fe0cf", "#0b6b60"]
    frame: ["#3f7884", "#6fa3a8"]
    dusk: ["#24465e", "#bfdcec"]
    sand: ["#2b2a22", "#e9ddba"]
    weed: ["#4f7a55", "#5d8a4f"]
  card_pictures: {attack: hook, armor: shell, any: wave}
  screen_pictures: {card: shell, energy: wave, discount: hook}

backdrops:
  flats:
    sky: [background, dusk]
    ground: [sand, background]
    stars: text
    marks: "~~.,"
    marks_colour: frame
    props: [post, post]
  deep_water:
    sky: [background, "#1d3b52"]
    ground: [dusk, background]
    hills: true
    marks: "~"
    marks_colour: accent
