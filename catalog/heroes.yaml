units:
  reaper:
    name: The Reaper
    description: >-
      Hired for the harvest and never paid off. She keeps a scythe sharp, lets crops ripen in
      her hand, and can lay a hedge that bites.
    tags: [hero]
    picture: reaper
    hp: 53
    gold: 50
    deck: {swathe: 4, hunker: 4, whet: 1, turnip: 1}
    relics: [cider_costrel]
    art: |2
         _   .-----.
        (_) /|      `
       /| |\ |
        |_| \|
        / \  |
  lamplighter:
    name: The Lamplighter
    description: >-
      He walks the parish after dark and seldom strikes a blow. Fires smoulder behind him, moths
      gather while he waits, and he will burn his own cards for the light.
    tags: [hero]
    picture: lamplighter
    hp: 56
    gold: 50
    deck: {singe: 4, hunker: 4, porch_light: 1, trim_the_wick: 1}
    relics: [horn_lantern]
    art: |2
        _n_  .--. '
        (_) /  [*]
       /| |\|  '  .
        |_| |
        / \ |
  poacher:
    name: The Poacher
    description: >-
      She is never there when it happens. She reads what a thing means to do, sets a snare for
      just that, and pays her way in pelts.
    tags: [hero]
    picture: poacher
    hp: 56
    gold: 50
    deck: {cosh: 3, hunker: 3, brass_wire: 2, rabbit_pie: 1, duck_down: 1}
    relics: [game_bag]
