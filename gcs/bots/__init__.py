"""Players for the lab. Each sees a view of the game, and knows no card by name."""

from typing import Final

from gcs.bots.base import Bot
from gcs.bots.greedy import GreedyBot
from gcs.bots.search import SearchBot

BOTS: Final[dict[str, type[Bot]]] = {"random": Bot, "greedy": GreedyBot, "search": SearchBot}
