"""Draws observations on a canvas. Nothing here takes input."""
