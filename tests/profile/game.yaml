game: {id: ladder, title: Ladder}
cards:
  jab: {cost: 0, target: enemy, do: [attack: 5]}
  prize: {cost: 1, do: [armor: 1]}
  unseen: {cost: 1, do: [armor: 2]}
units:
  ann: {hp: 10, deck: [jab], relics: [charm]}
  bob: {hp: 10, deck: [jab]}
  rat: {hp: 5, graph: {start: bite, nodes: {bite: {do: [attack: 12]}}}}
  bat: {unit: rat}
relics:
  charm: {}
modifiers:
  rain: {name: Rain, hooks: {healing: {add: -1}}}
  hail: {name: Hail, hooks: {healing: {add: -2}}}
encounters:
  barn: {enemies: [rat]}
campaigns:
  ladder:
    heroes: {ann: [prize], bob: [prize]}
    levels: [rain, hail]
    acts: [{battles: [barn], bosses: [barn], floors: [battle, boss]}]
