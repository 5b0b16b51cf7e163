flowgraphs:
  ice_tooth:
    description: Grows until it drops, and the drop is as heavy as it is whole. Chip it in time.
    start: hang
    nodes:
      hang:
        cycle: [drip, drop]
      drip:
        do: [attack: 6, max_hp: 8]
      drop:
        in_text: true
        do: [attack: 6 + self.hp // 2]
