"""Tools for designers: scenarios, bots and simulation."""
