flowgraphs:
  millstone:
    description: Keeps its armor and rolls with the weight of it. Chip it to soften the blow.
    start: gather_weight
    nodes:
      gather_weight:
        do: [armor: 14]
        next: roll
      roll:
        in_text: true
        do: [attack: 11 + self.armor, apply: brawn]
        next: gather_weight
