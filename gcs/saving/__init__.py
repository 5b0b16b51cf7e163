"""State and definitions as plain data, under names that never change."""
