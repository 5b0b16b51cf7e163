# Deal damage equal to your armor
cards:
  shoulder_in: {cost: 1, target: enemy, do: [attack: self.armor]}
scenarios:
  armor becomes damage:
    encounter: {player: {hp: 50, deck: [brace, brace, shoulder_in]}, enemies: [post]}
    script:
      - play brace
      - play brace
      - play shoulder_in enemy1
      - expect: {enemy1.hp: 40, player.armor: 10}
