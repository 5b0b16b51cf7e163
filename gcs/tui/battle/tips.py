"""Tips that teach the first battle. They follow what is on the screen, and never take a key."""

from __future__ import annotations

from typing import Final

from gcs.observation.values import ObservedBattle
from gcs.tui.paint.focus import Focus

_BY_TURN: Final = (
    "An intent cannot lie: it is what will happen. Press a card's digit.",
    "Armor ◆ soaks up hits. Pick a card to see what it saves you.",
    "Press i, or right-click anything, to have it explained.",
    "Stuck? Press h for a good way to play this turn.",
    "Press m for the Monitor, which says why anything happened.",
)


def tip(battle: ObservedBattle, focus: Focus, played: bool) -> str:
    """`played` is whether a card has been played this turn."""
    if battle.turn > len(_BY_TURN):
        return ""
    if all(card.refusal for card in battle.own.hand):
        return "Nothing more to play. Press e, and the enemy takes its turn."
    if battle.turn == 1 and focus.preview:
        aim = "←→ aims it" if focus.aim and len(battle.enemies) > 1 else "Or drag it up"
        return f"Each → shows what this card would do. Enter plays it. {aim}."
    if battle.turn == 1 and played:
        return "Cards cost energy ●. Play another, or press u to take that back."
    return _BY_TURN[battle.turn - 1]
