# Fire and frost
# An `element` is any word of your own.
cards:
  scorch: {cost: 1, target: enemy, do: [{attack: 10, element: fire}]}
  chill: {cost: 1, target: enemy, do: [{attack: 10, element: frost}]}
units:
  salamander: {hp: 50, hooks: {damage_taken: {multiply: 0.5, if: element == 'fire'}}}
scenarios:
  only fire is halved:
    encounter:
      player: {hp: 50, deck: [scorch, chill]}
      enemies: [salamander]
    script: [play scorch enemy1, play chill enemy1, expect: {enemy1.hp: 35}]
