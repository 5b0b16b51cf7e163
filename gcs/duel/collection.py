"""The copies of each card that a player owns, stored separately from decks."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from filelock import FileLock, Timeout

from gcs.base.errors import UserError
from gcs.base.folders import home, make_folder, write_atomically
from gcs.content.safe_text import composed

FORMAT: Final = 1
_FORMAT_KEY: Final = "gcs_collection"
_LOCK_TIMEOUT_SECONDS: Final = 10


class CollectionError(UserError):
    """The collection cannot be read or changed. The file is unchanged."""


class Collection:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "collection.json"

    def counts(self) -> dict[str, int]:
        """By card id. A collection that was never written is empty."""
        return dict(self._read()["cards"])

    def change(self, changes: Mapping[str, int]) -> dict[str, int]:
        """Add copies, or with negative numbers remove them: all of the changes, or none."""
        try:
            make_folder(self.path.parent)
            with FileLock(f"{self.path}.lock", timeout=_LOCK_TIMEOUT_SECONDS):
                stored = self._read()
                counts = dict(stored["cards"])
                for id, change in changes.items():
                    held = counts.get(id, 0)
                    if held + change < 0:
                        raise CollectionError(f"cannot remove {-change} of '{id}': you own {held}")
                    counts[id] = held + change
                stored["cards"] = {id: count for id, count in sorted(counts.items()) if count}
                write_atomically(self.path, json.dumps(stored, indent=2, ensure_ascii=False) + "\n")
        except Timeout:
            raise CollectionError(f"{self.path} is being changed by another gcs") from None
        except OSError as error:
            raise CollectionError(f"cannot write {self.path}: {error.strerror}") from None
        return counts

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {_FORMAT_KEY: FORMAT, "cards": {}}
        except OSError as error:
            raise CollectionError(f"cannot read {self.path}: {error.strerror}") from None
        except (ValueError, RecursionError) as error:
            raise CollectionError(f"{self.path} is damaged: it is not JSON ({error})") from None
        if not isinstance(stored, dict) or not isinstance(stored.get(_FORMAT_KEY), int):
            raise CollectionError(f"{self.path} is not a gcs collection")
        if stored[_FORMAT_KEY] > FORMAT:
            newer = f"format {stored[_FORMAT_KEY]}, and this gcs reads format {FORMAT}"
            raise CollectionError(f"{self.path} is in {newer}: upgrade gcs")
        cards = stored.get("cards")
        if not isinstance(cards, dict) or any(type(n) is not int or n < 0 for n in cards.values()):
            raise CollectionError(f"{self.path} is damaged: 'cards' must map ids to counts")
        counts: Counter[str] = Counter()
        for id, count in cards.items():
            counts[composed(id)] += count
        return stored | {"cards": counts}
