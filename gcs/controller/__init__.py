"""All that a front end needs: it reads observations from a `Controller`, and sends it commands."""

from gcs.controller.controller import MOST_TURNS, Controller, Update

__all__ = ["MOST_TURNS", "Controller", "Update"]
