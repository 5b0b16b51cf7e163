"""A small versioned JSON file of the user's, which several processes may change."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, Final

from gcs.base.build import IN_BROWSER
from gcs.base.errors import UserError
from gcs.base.folders import make_folder, write_atomically

_LOCK_TIMEOUT_SECONDS: Final = 10


class StoredFileError(UserError):
    """The file cannot be read or changed. It is left as it was."""


class JsonFile:
    def __init__(self, path: Path, kind: str, format: int) -> None:
        """Its key `gcs_KIND` holds its format."""
        self.path, self._kind, self._format = path, kind, format

    def read(self) -> dict[str, Any]:
        """One that was never written has only its format."""
        key = f"gcs_{self._kind}"
        try:
            stored = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {key: self._format}
        except OSError as error:
            raise StoredFileError(f"cannot read {self.path}: {error.strerror}") from None
        except (ValueError, RecursionError) as error:
            raise self.damaged(f"it is not JSON ({error})") from None
        if not isinstance(stored, dict) or not isinstance(stored.get(key), int):
            raise StoredFileError(f"{self.path} is not a gcs {self._kind}")
        if stored[key] > self._format:
            newer = f"format {stored[key]}, and this gcs reads format {self._format}"
            raise StoredFileError(f"{self.path} is in {newer}: upgrade gcs")
        return stored

    def damaged(self, how: str) -> StoredFileError:
        return StoredFileError(f"{self.path} is damaged: {how}")

    @contextmanager
    def changing(self) -> Iterator[dict[str, Any]]:
        """Gives what it holds, and writes that back unless the block raises an exception."""
        try:
            make_folder(self.path.parent)
            with self._lock():
                yield (stored := self.read())
                write_atomically(self.path, json.dumps(stored, indent=2, ensure_ascii=False) + "\n")
        except TimeoutError:
            raise StoredFileError(f"{self.path} is being changed by another gcs") from None
        except OSError as error:
            raise StoredFileError(f"cannot write {self.path}: {error.strerror}") from None

    def _lock(self) -> AbstractContextManager[object]:
        if IN_BROWSER:
            return nullcontext()  # There the page's store lets only one tab write.
        from filelock import FileLock

        return FileLock(f"{self.path}.lock", timeout=_LOCK_TIMEOUT_SECONDS)
