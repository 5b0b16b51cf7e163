"""Players for the lab. Each sees a view of the game, and knows no card by name."""

from typing import Final

from gcs.lab.bots.base import Bot

BOTS: Final[dict[str, type[Bot]]] = {"random": Bot}
