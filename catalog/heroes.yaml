units:
  reaper:
    name: The Reaper
    description: >-
      Hired for the harvest and never paid off. She keeps a scythe sharp, lets crops ripen in
      her hand, and can lay a hedge that bites.
    tags: [hero]
    hp: 70
    gold: 50
    deck: {swathe: 4, hunker: 4, whet: 1, turnip: 1}
    relics: [cider_costrel]
    art: |2
         _   .-----.
        (_) /|      `
       /| |\ |
        |_| \|
        / \  |
