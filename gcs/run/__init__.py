"""A run: battles in a row, and what the hero carries from each to the next."""
