"""What a battle and a duel share on screen: the controls, the hint, tips and animation."""
