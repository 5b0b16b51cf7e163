"""Caches of what the bundled content compiles to. They lie beside Python's bytecode.

They are pickles, so they live only where Python already trusts what it finds, and are written only
where Python writes bytecode.
"""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any


def beside_bytecode(module_file: str, ending: str) -> Path:
    return Path(cache_from_source(module_file)).with_suffix(ending)


def stamp_of(folders: Iterable[Path]) -> list[object]:
    """Changes with any file in these folders, and with any of the code that reads them."""
    return [_stamp_of_code(), *_stamps_in(folders)]


@cache
def _stamp_of_code() -> list[object]:
    return _stamps_in([Path(__file__).parents[1]])


def _stamps_in(folders: Iterable[Path]) -> list[object]:
    stamp: list[object] = []
    for root in folders:
        for folder, inner, names in os.walk(root, followlinks=True):
            inner[:] = sorted(set(inner) - {"__pycache__", "_data"})
            for name in sorted(names):
                with suppress(OSError):
                    found = os.stat(path := os.path.join(folder, name))
                    stamp.append((path, found.st_mtime_ns, found.st_size))
    return stamp


def read_cache(file: Path, stamp: list[object]) -> Any:
    """Raises an exception, of any kind, if the file is missing, damaged or out of date."""
    kept, value = pickle.loads(file.read_bytes())
    if kept != stamp:
        raise LookupError(f"{file} is out of date")
    return value


def write_cache(file: Path, stamp: list[object], make: Callable[[], object]) -> None:
    if sys.dont_write_bytecode:
        return
    temporary = file.with_name(f"{file.name}.{os.getpid()}.tmp")
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_bytes(pickle.dumps((stamp, make())))
        temporary.replace(file)
