"""The duel screen. All that it shows is read from one seat's view."""
