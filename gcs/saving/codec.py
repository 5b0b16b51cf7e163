"""Turns typed values into JSON and back, by their annotations and a table of stored names.

A dataclass is an object, and a named tuple an array. Values at their defaults are left out, and
unknown fields are ignored. An event or a command has its stored name under `is`.

pydantic has no place for the table of file names, nor for leaving out a tuple's defaults, and
those two halve a record.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from gcs.saving.decoder import Decoder
from gcs.saving.encoder import Encoder
from gcs.saving.layouts import StoredAs

T = TypeVar("T")


class Codec:
    def __init__(self, classes: Mapping[type, StoredAs], files: Iterable[str] = ()) -> None:
        self.files = list(files)
        """A position names its file by its place here."""
        self.encoder = Encoder(classes, self.files)
        self.decoder = Decoder(classes, self.files)

    def text(self, kind: Any, value: object) -> str:
        return self.encoder.writer(kind)(value)

    def write(self, kind: Any, value: object) -> Any:
        """As the lists and dictionaries that `json` reads."""
        return json.loads(self.text(kind, value))

    def read(self, kind: type[T], data: object) -> T:
        """Raises `Malformed`."""
        value: T = self.decoder.reader(kind)(data)
        return value
