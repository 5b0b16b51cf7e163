"""The lines of a journal file. Each is one JSON object, whose last field is its checksum."""

from __future__ import annotations

import json
import re
import zlib
from typing import Any, Final

from gcs.base.errors import UserError
from gcs.saving.decoder import Malformed
from gcs.saving.encoder import plain_json

FORMAT: Final = 1
MARK: Final = "gcs_journal"
"""The header's first field, which holds the format."""

_CHECKSUM: Final = b',"crc":"%08x"}'
_CHECKSUM_SIZE: Final = len(_CHECKSUM % 0)
_OPENING: Final = re.compile(rb'\s*\{\s*"%b"\s*:\s*([0-9]{1,9})\s*[,}]' % MARK.encode())


class JournalError(UserError):
    """A journal that cannot be used as asked. The message is fit to show as it is."""


def with_checksum(data: dict[str, Any]) -> bytes:
    return line_of(plain_json(data))


def line_of(json_object: str) -> bytes:
    body = memoryview(json_object.encode())[:-1]
    return b"".join((body, _CHECKSUM % zlib.crc32(body), b"\n"))


def is_whole(line: bytes) -> bool:
    line = line.rstrip(b"\r\n")
    return line.endswith(_CHECKSUM % zlib.crc32(memoryview(line)[:-_CHECKSUM_SIZE]))


def parsed(line: bytes) -> dict[str, Any]:
    try:
        data = _decode(line.decode())
    except (ValueError, RecursionError):
        raise Malformed("it is not JSON") from None
    if not isinstance(data, dict):
        raise Malformed("it is not a JSON object")
    data.pop("crc", None)
    return data


def _finite(text: str) -> float:
    if not abs(number := float(text)) < float("inf"):
        raise ValueError(text)
    return number


_decode: Final = json.JSONDecoder(parse_constant=_finite, parse_float=_finite).decode


def format_of(opening: bytes) -> int | None:
    """The format of the file that starts with these bytes, or `None` if it is not a journal."""
    found = _OPENING.match(opening)
    return int(found[1]) if found else None


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
