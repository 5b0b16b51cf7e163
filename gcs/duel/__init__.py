"""Two-seat games on the one engine: deck files, the table, the clock and the collection."""
