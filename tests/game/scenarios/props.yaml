# What the scenarios practise on, and with.
units:
  post: {hp: 100}
  bully:
    hp: 100
    moves: {hit: [attack: 10]}
  jabber:
    hp: 100
    moves: {jab: [{attack: 2, times: 3}]}
  hexer:
    hp: 100
    moves: {hex: [{apply: weary, stacks: 2}]}

cards:
  tap: {tags: [attack], target: enemy, do: [attack: 1]}
  blow: {tags: [attack], target: enemy, do: [attack: 25]}
  slay: {tags: [attack], target: enemy, do: [attack: 999]}
  wait: {tags: [skill]}

encounters:
  practice: {enemies: [post]}
