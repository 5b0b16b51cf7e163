"""Makes an author's text safe to print, by removing terminal escapes and control characters."""

import re
from unicodedata import normalize

_UNSAFE = re.compile(
    r"""
      (?:\x1b\[|\x9b) [0-?]{0,64} [ -/]{0,4} [@-~]              # colours and cursor moves
    | \x1b[\]PX^_] [^\x07\x1b\n]* (?:\x07|\x1b\\)               # titles and links
    | [\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f]                    # any other control character
    | [\u202a-\u202e\u2066-\u2069]                              # overrides of writing direction
    | [\ud800-\udfff\ufeff\ufffe\uffff]                         # not characters
    """,
    re.VERBOSE,
)
_RARE_BREAKS = re.compile("[\x85\u2028\u2029]")


def without_controls(text: str) -> str:
    """Drop escape sequences and control characters, except tabs and newlines."""
    if text.replace("\n", "").isprintable():
        return text
    return _RARE_BREAKS.sub(" ", _UNSAFE.sub("", text))


def composed(text: str) -> str:
    """One spelling for each accent. macOS and some keyboards write it apart from its letter."""
    return normalize("NFC", text)


def printable(text: str) -> str:
    """As `without_controls`, and a tab becomes a space."""
    return without_controls(text).replace("\t", " ")
