"""The rules of a battle. Nothing here draws, reads files or knows a card by name."""
