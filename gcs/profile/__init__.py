"""What a player keeps from run to run: results, open levels and the compendium."""
