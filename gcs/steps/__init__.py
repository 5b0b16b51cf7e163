"""The built-in steps, one family a module. A new step needs only its class, listed in `STEPS`."""

from __future__ import annotations

from typing import Final

from gcs.content.vocabulary import Vocabulary
from gcs.steps import board, cards, changes, damage, flow, relics, resources, statuses, units

BUILT_IN: Final = Vocabulary(
    step
    for family in (damage, statuses, resources, relics, cards, changes, units, board, flow)
    for step in family.STEPS
)
