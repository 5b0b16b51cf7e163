"""Writes a game out as a web page."""
