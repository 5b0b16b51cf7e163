"""Finds the value on a line that YAML takes for something other than what its author meant."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

PROSE_KEYS = frozenset({"name", "text", "description"})
QUOTED = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')"""

# Looking at a line is quadratic at worst, and a longer one was not typed by a person.
_LONGEST_LINE = 2000
_PROPERTIES = r"(?:(?:&[\w-]+|!!(?:str|int|float|bool|map|seq))(?:\ +|$))*"
_BLOCK_ENTRY = re.compile(
    rf"""(?P<indent>\s*) (?P<dashes>(?:-\ +)*)
    (?:(?P<key>{QUOTED}|(?:\w|<<)(?:(?!\ \#).)*?)\ *:(?:\ +|$))?""",
    re.VERBOSE,
)
_FLOW_KEY = re.compile(rf"(?P<key>{QUOTED}|\w[\w+-]*+) *: +|{QUOTED}|(?P<comment> #)|\w+")
_FLOW_TOKEN = re.compile(rf"(?<!\w){QUOTED}|[][(){{}},]| #")
_BLOCK_TOKEN = re.compile(rf"(?<!\w){QUOTED}| #")
_GOOD_ESCAPE = re.compile(r"""\\(?:[0abtnvfre "/\\N_LP]|x[\da-fA-F]{2}|[uU][\da-fA-F]{4}|$)""")
_MEANINGS = {
    "!": "a tag",
    "*": "an alias",
    "&": "an anchor",
    "{": "the start of a mapping",
    "[": "the start of a list",
    "|": "the start of a block of text",
    ">": "the start of a block of text",
    "%": "a directive",
    "-": "a list item",
    "?": "the start of a key",
    ",": "a separator",
    "]": "the end of a list",
    "}": "the end of a mapping",
    "@": "a reserved sign",
    "`": "a reserved sign",
}


class Value(NamedTuple):
    """A value as it was typed. `start` counts from 0."""

    key: str
    start: int
    text: str
    bracketed: bool


class Misreading(NamedTuple):
    """`meant` is the text to read in the value's place, where that is certain."""

    cause: str
    fix: str
    meant: str | None


def block_entry(line: str) -> re.Match[str]:
    """Split off the start of a line, as the groups `indent`, `dashes` and `key`."""
    entry = _BLOCK_ENTRY.match(line[:_LONGEST_LINE])
    assert entry is not None  # Every part of the pattern is optional.
    return entry


def values_on(line: str, bracketed: bool) -> Iterator[Value]:
    """Each value on a line, outermost first. `bracketed` says that it starts inside brackets."""
    if len(line) > _LONGEST_LINE:
        return
    start = 0
    if not bracketed:
        entry = block_entry(line)
        start = entry.end()
        if entry["key"] or entry["dashes"]:
            yield _value(line, entry["key"] or "", start, bracketed=False)
        if not re.match(rf"{_PROPERTIES}[\[{{]", line[start:]):
            return
    for token in _FLOW_KEY.finditer(line, start):
        if token["comment"]:
            return
        if token["key"]:
            yield _value(line, token["key"], token.end(), bracketed=True)


def misreading_of(value: Value) -> Misreading | None:
    """What is wrong with a value, judged by its own line alone."""
    text = re.sub(f"^{_PROPERTIES}", "", value.text)
    if not text or re.fullmatch(r"\*[\w-]+", text) or starts_text_block(text):
        return None
    if text[0] in "'\"":
        return _misquoted(value, text)
    if text[0] in "[{":
        has_tail = text[_closing(text) :].strip()
        is_text = value.key in PROSE_KEYS or not re.search(r"[,:]|^\s*[]}]", text[1:])
        return starts_with_sign(value) if has_tail and is_text and has_tail[0] not in "]}" else None
    if text.startswith("- ") and value.key not in PROSE_KEYS:
        fix = "move the '- ' to a line of its own, or write the list as [a, b]"
        return Misreading(f"a list cannot start on the same line as '{value.key}:'", fix, None)
    if text[0] in _MEANINGS and (text[0] not in "-?" or text[1:2] in ("", " ")):
        return starts_with_sign(value)
    if re.search(r":( |$)", text):
        return _holds_colon(value)
    if value.bracketed and (bracket := re.search(r"[\[{]", text)):
        return _quote(value, f"inside brackets, YAML reads this value's '{bracket[0]}' as another")
    return None


def starts_text_block(text: str) -> bool:
    return re.fullmatch(rf"{_PROPERTIES}[|>][-+1-9]{{0,2}}", text) is not None


def starts_with_sign(value: Value) -> Misreading:
    sign = value.text[0]
    cause = f"this value starts with '{sign}', which YAML reads as {_MEANINGS[sign]}"
    if sign == "!" and value.key == "if":
        meant = f"not {value.text[1:].lstrip()}"
        return Misreading(cause, f"write 'not' for '!', as in if: {_quoted(meant)}", meant)
    return _quote(value, cause)


def _value(line: str, key: str, start: int, *, bracketed: bool) -> Value:
    depth, end = 0, len(line)
    for token in (_FLOW_TOKEN if bracketed else _BLOCK_TOKEN).finditer(line, max(start - 1, 0)):
        sign = token[0]
        if sign == " #" or (depth == 0 and sign in (",", "]", "}")):
            end = token.start()
            break
        depth = max(0, depth + (sign in ("(", "[", "{")) - (sign in (")", "]", "}")))
    return Value(key.strip("'\""), start, line[start:end].rstrip(), bracketed)


def _closing(text: str) -> int:
    """Where the bracket that starts the text has been closed; the text's end if it is not."""
    depth = 0
    for token in _FLOW_TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth == 0:
            return token.end()
    return len(text)


def _misquoted(value: Value, text: str) -> Misreading | None:
    quote = text[0]
    closed = re.match(QUOTED, text)
    if closed is None:
        meant = text[1:] if quote == '"' else text
        return _quote(value, "the quote that starts this value is never closed", meant)
    if closed.end() == len(text):
        if quote == '"' and (escape := re.search(r"\\.", _GOOD_ESCAPE.sub("", text[1:-1]))):
            cause = f"inside double quotes a backslash starts an escape, and {escape[0]} is not one"
            return _quote(value, cause, text[1:-1])
        return None
    if value.bracketed and re.match(rf" *(?:{QUOTED}|\w+) *:", text[closed.end() :]):
        return _missing_comma(value)
    if text[-1] == quote and (value.key in PROSE_KEYS or text[closed.end()].isalpha()):
        return _quote(value, "a quote inside this value ends it early", text[1:-1])
    return _quote(value, "this value starts with a quote, so YAML ends it at the next one")


def _holds_colon(value: Value) -> Misreading:
    key, _, text, bracketed = value
    cause = "this value holds ': ', which YAML reads as the start of another key"
    if key in PROSE_KEYS or not re.search(r"\w: ", text):
        return _quote(value, cause)
    if re.match(r"\w+: ", text):
        return Misreading(cause, f"put braces round the inner part: {key}: {{{text}}}", None)
    if bracketed:
        return _missing_comma(value)
    if re.search(r", *\w+: ", text):
        return Misreading(cause, f"keys that share a line need braces: {{{key}: {text}}}", None)
    quoting = _quote(value, cause)
    return Misreading(cause, f"give each key its own line, or {quoting.fix}", None)


def _missing_comma(value: Value) -> Misreading:
    cause = f"a comma is missing between the value of '{value.key}' and the next key"
    return Misreading(cause, "inside brackets, put a comma between entries", None)


def _quote(value: Value, cause: str, meant: str | None = None) -> Misreading:
    meant = value.text if meant is None else meant
    return Misreading(cause, quoting_fix(value.key, meant), meant)


def quoting_fix(key: str, text: str) -> str:
    return f"quote the whole value: {f'{key}:' if key else '-'} {_quoted(text)}"


def _quoted(text: str) -> str:
    if "'" not in text and ('"' in text or "\\" in text):
        return f"'{text}'"
    return json.dumps(text, ensure_ascii=False)
