"""A game's profile file. It keeps whatever it holds that this release does not know."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, get_type_hints

from gcs.base.json_files import JsonFile
from gcs.content.safe_text import printable
from gcs.game_files import GameFiles
from gcs.profile.compendium import SECTIONS, Met
from gcs.profile.results import RunResult

FORMAT: Final = 1
_FIELD_TYPES: Final = get_type_hints(RunResult)


class Profile(NamedTuple):
    results: tuple[RunResult, ...] = ()
    """In the order in which the runs ended."""
    met: Met = dict.fromkeys(SECTIONS, frozenset())


class ProfileFile:
    """Each method raises `StoredFileError`, and leaves the file as it was."""

    def __init__(self, game: GameFiles) -> None:
        self._file = JsonFile(game.profile, "profile", FORMAT)

    def read(self) -> Profile:
        return self._profile_in(self._file.read())

    def add(self, met: Met, result: RunResult | None) -> Profile:
        """A result replaces any earlier one of the same run."""
        with self._file.changing() as stored:
            before = self._profile_in(stored)
            for name in SECTIONS:
                stored.setdefault("met", {})[name] = sorted(before.met[name] | met[name])
            if result is not None:
                rows = zip(stored.get("runs", []), before.results, strict=True)
                others = [row for row, one in rows if one.run != result.run]
                stored["runs"] = [*others, result._asdict()]
        return self.read()

    def _profile_in(self, stored: Mapping[str, Any]) -> Profile:
        runs, met = stored.get("runs", []), stored.get("met", {})
        if not isinstance(runs, list):
            raise self._file.damaged("'runs' must be a list")
        lists = [met.get(name, []) for name in SECTIONS] if isinstance(met, dict) else [None]
        if not all(isinstance(ids, list) and {*map(type, ids)} <= {str} for ids in lists):
            raise self._file.damaged("'met' must hold lists of ids")
        found = {name: frozenset(met.get(name, ())) for name in SECTIONS}
        return Profile(tuple(self._result(row, n) for n, row in enumerate(runs, 1)), found)

    def _result(self, row: object, number: int) -> RunResult:
        fields = RunResult._field_defaults | (row if isinstance(row, dict) else {})
        for name, kind in _FIELD_TYPES.items():
            if type(fields.get(name)) is not kind:
                raise self._file.damaged(f"run {number} has no valid '{name}'")
        values: Any = (fields[name] for name in RunResult._fields)
        return RunResult._make(printable(one) if type(one) is str else one for one in values)
