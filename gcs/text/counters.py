"""How far the triggers of a relic or a status have counted towards their `every` and `limit`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from gcs.content.definitions.traits import TraitsDef

SPENT: Final = "spent"


def counter_text(definition: TraitsDef, path: str, counts: Mapping[str, int]) -> str:
    """Such as `4/9`, `2 left` or `SPENT`. `counts` is its holder's, by the trigger's path."""
    notes, spent = [], 0
    for index, trigger in enumerate(definition.triggers):
        fired, since = divmod(counts.get(f"{path}.triggers.{index}", 0), trigger.every)
        if trigger.limit is not None and fired >= trigger.limit:
            spent += 1
            continue
        if trigger.every > 1:
            notes.append(f"{since}/{trigger.every}")
        if (limit := trigger.limit or 0) > 1:
            notes.append(f"{limit - fired} left")
    if spent and spent == len(definition.triggers) and not definition.hooks:
        return SPENT
    return ", ".join(notes + [f"partly {SPENT}"] * bool(spent))
