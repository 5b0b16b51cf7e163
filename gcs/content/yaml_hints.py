"""Explains common YAML mistakes in an author's terms: the cause, and what to type instead."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from gcs.base.position import Position
from gcs.content.diagnostics import Report
from gcs.content.faults import Fault
from gcs.content.source import Scalar, YamlMap, position_of

if TYPE_CHECKING:
    import yaml

PROSE_KEYS = frozenset({"name", "text", "description"})
"""Keys whose values are text for people to read."""

# The patterns are quadratic at worst, and nobody types a longer line by hand.
LONGEST_LINE = 2000

_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+')"""
_ANCHORS = r"(?:(?:&[\w-]+|!!(?:str|int|float|bool|map|seq))(?: +|$))*"
BLOCK_ENTRY = re.compile(
    rf"(?P<indent> *)(?:- +)*(?P<key>{_QUOTED}|(?:\w|<<)(?:(?! #).)*?) *:(?: +|$)"
)
"""The start of a `key: value` line, up to its value."""
_FLOW_KEY = re.compile(rf"(?P<key>{_QUOTED}|\w[\w+-]*+) *: +|{_QUOTED}| #.*|\w+")
_TOKEN = re.compile(rf"(?<!\w){_QUOTED}|(?<!\S)#.*|[][(){{}},]")
_CLOSERS = {"[": "]", "{": "}"}
_RESERVED = {"!": "a tag", "*": "an alias", "&": "an anchor", "{": "a mapping", "[": "a list"}


def explain_error(
    error: yaml.YAMLError, lines: list[str], reached: Position, brackets: list[Position]
) -> Fault:
    """`reached` is the last value that was parsed, and `brackets` are those still open there."""
    problem, context = getattr(error, "problem", ""), getattr(error, "context", None) or ""
    # An open quote or a missing colon is noticed late, so point at where it began.
    began = "quoted scalar" in context or "simple key" in context
    mark = getattr(error, "context_mark" if began else "problem_mark", None)
    at = reached
    if mark and mark.line < len(lines):
        at = Position(reached.file, mark.line + 1, mark.column + 1)
    line = lines[at.line - 1]
    if "\t" in line:
        cause = "this line is indented with a tab, and YAML allows only spaces"
        return Fault(cause, "indent with spaces", at._replace(column=line.index("\t") + 1))
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return Fault("this marks a merge conflict", "keep one side, and drop the marks", at)
    if "escape" in problem or "hexdecimal" in problem:
        cause = "inside double quotes a backslash starts an escape, and this is not one"
        return Fault(cause, "double the backslash, or use single quotes", at)
    for key, column, text, in_brackets in _values(line):
        if hint := _value_hint(key, text, in_brackets):
            return Fault(*hint, at._replace(column=column))
    if "quoted scalar" in context:
        return Fault("this quote is never closed", "close it, or remove it", at)
    if brackets:
        return _bracket_fault(lines, brackets, at)
    # A first line with no colon reads as text, and the parser fails on the line after it.
    for place in (reached, at) if "mapping values" in problem else (at,):
        if hint := _line_hint(lines[place.line - 1], place.column):
            return Fault(*hint, place)
    if not line[: at.column - 1].strip() or "mapping values" in problem:
        return Fault(
            "this line's indentation does not fit the lines above it",
            "line it up with the other keys of its mapping, or the other '-' of its list",
            at._replace(column=len(line) - len(line.lstrip()) + 1),
        )
    if (sign := line[at.column - 1 : at.column]) in _CLOSERS.values():
        return Fault(f"this '{sign}' closes nothing", "remove it", at)
    return Fault(f"this is not valid YAML: {problem}", "remove it, or quote the whole value", at)


def explain_value(line: str, at: Position) -> Fault:
    """For a value that parses, but whose first character cannot have been meant as YAML."""
    for key, column, text, in_brackets in _values(line):
        if column == at.column and text:
            return Fault(*_value_hint(key, text, in_brackets) or _reserved_hint(key, text), at)
    cause = f"YAML gives the '{line[at.column - 1 : at.column]}' here a meaning of its own"
    return Fault(cause, "remove it, or quote the whole value", at)


def quoting_fix(key: str, text: str) -> str:
    return f"quote the whole value: {key}: {json.dumps(text, ensure_ascii=False)}"


def _values(line: str) -> Iterator[tuple[str, int, str, bool]]:
    """Each value on a line, outermost first: key, column, text, and whether it is in brackets."""
    if len(line) > LONGEST_LINE:
        return
    entry = BLOCK_ENTRY.match(line)
    in_flow = entry is None or (line.rstrip().endswith(",") and entry["key"] not in PROSE_KEYS)
    found = [] if entry is None else [(entry, in_flow)]
    if entry is None or in_flow or re.match(rf"{_ANCHORS}[\[{{]", line[entry.end() :]):
        keys = _FLOW_KEY.finditer(line, entry.end() if entry else 0)
        found += [(key, True) for key in keys if key["key"]]
    for key, in_brackets in found:
        end = _value_end(line, key.end(), in_brackets)
        yield key["key"].strip("'\""), key.end() + 1, line[key.end() : end].rstrip(), in_brackets


def _value_end(line: str, start: int, in_brackets: bool) -> int:
    depth = 0
    for token in _TOKEN.finditer(line, start):
        if token[0][0] == "#" or (in_brackets and depth == 0 and token[0] in ",]}"):
            return token.start()
        depth = max(0, depth + (token[0] in "([{") - (token[0] in ")]}"))
    return len(line)


def _value_hint(key: str, typed: str, in_brackets: bool) -> tuple[str, str] | None:
    text = re.sub(f"^{_ANCHORS}", "", typed)
    if re.fullmatch(rf"|\*[\w-]+|[|>][-+1-9]{{0,2}}|{_QUOTED}[]}}, ]*", text):
        return None
    if text[0] in "[{":
        is_text = key in PROSE_KEYS or re.match(r".[\w ]+[]}] *[^]}\s]", text)
        return _reserved_hint(key, text) if is_text else None
    if in_brackets and key not in PROSE_KEYS and re.search(r"\s\"?\w+\"?: ", text):
        return f"a comma is missing after the value of '{key}'", "put a comma between entries"
    if text[0] in "'\"":
        ending = "YAML ends it at the next one" if re.match(_QUOTED, text) else "it is never closed"
        if key in PROSE_KEYS and text.count('"') < 2:
            text = re.sub(r"^'(.*)'$|^\"", r"\1", text)  # These quotes are not part of the text.
        return f"this value starts with a quote, and {ending}", quoting_fix(key, text)
    if text.startswith("- ") and key not in PROSE_KEYS:
        return f"a list cannot start on the same line as '{key}:'", "move the '- ' to the next line"
    if re.match(r"[!*&|>%,@`\]}]|[-?]( |$)", text):
        return _reserved_hint(key, text)
    if re.search(r":( |$)", text):
        cause = "this value holds ': ', which YAML reads as the start of another key"
        if key in PROSE_KEYS or not re.search(r"(^|, *)\w+: ", text):
            return cause, quoting_fix(key, text)
        braced = f"{key}: {{{text}}}" if re.match(r"\w+: ", text) else f"{{{key}: {text}}}"
        return cause, f"keys that share a line need braces: {braced}"
    if in_brackets and re.search(r"[\[{]", text):
        return "inside brackets, YAML reads this value's bracket as syntax", quoting_fix(key, text)
    return None


def _reserved_hint(key: str, text: str) -> tuple[str, str]:
    sign = text[0]
    cause = f"this value starts with '{sign}', which YAML reads as {_RESERVED.get(sign, 'syntax')}"
    if sign == "!" and key == "if":
        return cause, f"write 'not' for '!', as in if: {json.dumps(f'not {text[1:].lstrip()}')}"
    return cause, quoting_fix(key, text)


def _bracket_fault(lines: list[str], brackets: list[Position], at: Position) -> Fault:
    tokens = [token for line in lines for token in _TOKEN.findall(line[:LONGEST_LINE])]
    for opened in reversed(brackets):
        rest = lines[opened.line - 1][opened.column - 1 :]
        sign = rest[:1]
        if sign in _CLOSERS and tokens.count(sign) > tokens.count(closer := _CLOSERS[sign]):
            if closer in rest.partition(" #")[2]:
                cause = f"'#' began a comment, which hides the '{closer}' that closes this"
                return Fault(cause, "quote the value that holds the '#'", opened)
            return Fault(f"this '{sign}' is never closed", f"add '{closer}' at its end", opened)
    cause = f"this cannot come here, inside the brackets opened on line {brackets[-1].line}"
    return Fault(cause, "put one comma between entries, and quote text with , : [ ] { or }", at)


def _line_hint(line: str, column: int) -> tuple[str, str] | None:
    """For a line that starts at `column`, and is no `key: value` or list item."""
    text = line[column - 1 :]
    if line[: column - 1].strip(" -") or BLOCK_ENTRY.match(line[:LONGEST_LINE]):
        return None
    if tight := re.match(r"-(?=[^\W\d]|[{\[])|[\w+-]+:(?=\S)", text):
        fix = f"write {tight[0]} {text[tight.end() :]}"
        return f"a space is missing after '{tight[0][-1]}'", fix
    if re.match(r"[\w/;]", text) and "-" not in line[: column - 1]:
        fix = "put ': ' after the key, '- ' before an item, or '#' before a comment"
        return "this line is neither 'key: value' nor a list item", fix
    return None


def rejoined(node: dict[str, Any], report: Report) -> dict[str, Any]:
    """Report and undo a split at a comma: `{attack: roll(5, 8)}` parses with a key `8)`."""
    if None not in node.values():
        return node
    whole, last = YamlMap.at(position_of(node), {}), ""
    for key, value in node.items():
        if value is None and (joined := _join(last, whole.get(last), key)):
            whole[last] = joined
        else:
            whole[last := key] = value
    for key, value in whole.items():
        if value is node[key] or not isinstance(value, Scalar):
            continue
        if key in PROSE_KEYS or "(" in value:
            what = "text" if key in PROSE_KEYS else "expression"
            report.error(value.position, f"the comma split this {what}", quoting_fix(key, value))
        else:
            fix = f"write {value.replace(',', '.', 1)} for a decimal, or {value.replace(',', '')}"
            report.error(value.position, f"'{value}' has a comma in a number", fix)
            whole[key] = Scalar(value.partition(",")[0], value.position)
    return whole


def rejoined_items(items: Sequence[Any], report: Report) -> list[Any]:
    """The same for a list of steps: `[attack: roll(5, 8)]` parses with an item `8)`."""
    groups: list[list[Any]] = []
    for item in items:
        if groups and isinstance(groups[-1][0], YamlMap) and isinstance(item, Scalar):
            groups[-1].append(item)
        else:
            groups.append([item])
    steps = []
    for first, *tail in groups:
        if tail:
            whole = rejoined(first | dict.fromkeys(tail) | first, report)
            tail = [item for item in tail if item in whole]
            first = YamlMap.at(first.position, {key: whole[key] for key in first if key in whole})
        steps += [first, *tail]
    return steps


def _join(key: str, value: object, rest: str) -> Scalar | None:
    if not isinstance(value, Scalar) or value.quoted:
        return None
    if value.position.line != position_of(rest).line:
        return None
    if value.count("(") > value.count(")") or key in PROSE_KEYS:
        return Scalar(f"{value}, {rest}", value.position)
    if value[-1:].isdigit() and rest.isdigit():
        return Scalar(f"{value},{rest}", value.position)
    return None
