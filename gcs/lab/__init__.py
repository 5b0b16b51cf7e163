"""Tools for designers: scenario tests and simulation."""
