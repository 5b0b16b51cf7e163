"""The built-in steps, one family a module. A new step needs only its class, listed in `STEPS`."""

from __future__ import annotations

from typing import Final

from gcs.battle.steps import board, cards, changes, flow, relics, resources, statuses, units, vitals
from gcs.content.vocabulary import Vocabulary

BUILT_IN: Final = Vocabulary(
    step
    for family in (vitals, statuses, resources, relics, cards, changes, units, board, flow)
    for step in family.STEPS
)
