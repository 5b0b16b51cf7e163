"""Policies that play battles, runs and duels. Each sees only a view, and names no card."""

from typing import Final

from gcs.bots.base import Bot
from gcs.bots.greedy import GreedyBot
from gcs.bots.search import SearchBot

BOTS: Final[dict[str, type[Bot]]] = {"random": Bot, "greedy": GreedyBot, "search": SearchBot}
