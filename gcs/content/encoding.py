"""Turns the bytes of a file into text, or says which encoding is in the way."""

from __future__ import annotations

import codecs
import re

from gcs.base.position import Position
from gcs.content.diagnostics import Report
from gcs.content.safe_text import printable

# UTF-32 comes first, because its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "UTF-32-LE"),
    (codecs.BOM_UTF32_BE, "UTF-32-BE"),
    (codecs.BOM_UTF16_LE, "UTF-16-LE"),
    (codecs.BOM_UTF16_BE, "UTF-16-BE"),
    (codecs.BOM_UTF8, "UTF-8"),
)
# Content starts with ASCII, so without a mark the zero bytes give a wide encoding away.
_UNMARKED = (
    (re.compile(rb"(?:[^\0]\0\0\0){2}"), "UTF-32-LE"),
    (re.compile(rb"(?:\0\0\0[^\0]){2}"), "UTF-32-BE"),
    (re.compile(rb"(?:[^\0]\0){2}"), "UTF-16-LE"),
    (re.compile(rb"(?:\0[^\0]){2}"), "UTF-16-BE"),
)
_LINE_END = re.compile(r"\r\n?|\n")
_SAVE_AS_UTF8 = "save the file as plain text, encoded as UTF-8"


def decode(data: bytes, name: str, report: Report) -> str | None:
    """The text of a file, or None after reporting why it has none."""
    encoding, data = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "UTF-8" or b"\0" not in data:
            _report_bad_byte(data, error.start, encoding, name, report)
            return None
    else:
        if "\0" not in text:
            return text
    report.error(Position(name, 1, 1), "this is not UTF-8 text: it holds zero bytes", _SAVE_AS_UTF8)
    return None


def _encoding_of(data: bytes) -> tuple[str, bytes]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, data[len(mark) :]
    return next((encoding for start, encoding in _UNMARKED if start.match(data)), "UTF-8"), data


def _report_bad_byte(data: bytes, offset: int, encoding: str, name: str, report: Report) -> None:
    report.sources[name] = [
        printable(line) for line in _LINE_END.split(data.decode(encoding, errors="replace"))
    ]
    before = _LINE_END.split(data[:offset].decode(encoding))
    cause = f"the byte 0x{data[offset]:02X} is not valid {encoding}"
    if encoding == "UTF-8" and (meant := data[offset : offset + 1].decode("cp1252", "ignore")):
        cause += f"; the file may be in Windows-1252 (Latin-1), where it is '{meant}'"
    report.error(Position(name, len(before), len(printable(before[-1])) + 1), cause, _SAVE_AS_UTF8)
