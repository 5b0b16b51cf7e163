"""Works out why YAML stopped, and mends the text in memory so that reading can go on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from gcs.base.position import Position
from gcs.content import yaml_hints
from gcs.content.diagnostics import Report
from gcs.content.yaml_hints import QUOTED, Misreading, Value

_BRACKET_TOKEN = re.compile(rf"(?<!\w){QUOTED}|(?<!\S)#.*|[][{{}}]")
_OPENING = re.compile(r"(?:&\S+ +)?[\[{]")
_CLOSERS = {"[": "]", "{": "}"}
_MOST_SUSPECTS = 200


@dataclass
class Draft:
    """A file's lines, as mended so far. Each `mend` method reports one fault."""

    name: str
    lines: list[str]
    report: Report
    stand_ins: dict[Position, str] = field(default_factory=dict)
    """The text meant by each faulty value. Its place holds a mask, so that no column moves."""
    whole: bool = True
    """False once a mend has dropped or guessed something: only syntax can be judged then."""

    def mend_value(self, row: int, value: Value, misreading: Misreading) -> None:
        self._error(row, value.start, misreading.cause, misreading.fix)
        line, width = self.lines[row], len(value.text)
        self.lines[row] = line[: value.start] + "_" * width + line[value.start + width :]
        if misreading.meant is None:
            self.whole = False
            if not value.bracketed:
                self._blank(row + 1, self._block_end(row, _key_column(line)))
        else:
            self.stand_ins[Position(self.name, row + 1, value.start + 1)] = misreading.meant

    def mend(self, error: yaml.YAMLError, reached: Position, brackets: list[Position]) -> None:
        """The fault lies between the last value that was read and where the parser gave up."""
        problem = str(getattr(error, "problem", ""))
        # An open quote runs to the end of the file, so only its start is worth pointing at.
        ran_out = "end of stream" in problem or "document" in problem
        mark = ran_out and getattr(error, "context_mark", None)
        mark = mark or getattr(error, "problem_mark", None)
        row, column = (mark.line, mark.column) if mark else (reached.line - 1, 0)
        row = min(row, len(self.lines) - 1)
        while row and not self.lines[row].strip():
            row -= 1
            column = len(self.lines[row])
        first = min(reached.line - 1, row)
        opened = (brackets[0].line - 1, brackets[0].column - 1) if brackets else None
        if not opened and self._mend_tab(row):
            return
        for suspect in self._suspects(first, row):
            inside = opened is not None and opened[0] < suspect
            if opened and inside and self._mend_brackets(*opened):
                return
            if self._mend_line(suspect, inside):
                return
            if not opened and (start := self._bracket_on(suspect)) is not None:
                if self._mend_brackets(suspect, start):
                    return
                reaches = self._block_end(suspect, _key_column(self.lines[suspect])) > row
                if reaches and "mapping values" not in problem:
                    opened = (suspect, start)
        if not opened:
            self._mend_layout(first, row, column, problem)
        elif not self._mend_brackets(*opened):
            self._error(
                row,
                column,
                f"this cannot come here, inside the brackets opened on line {opened[0] + 1}",
                "put one comma between entries, and quote text that holds , : [ ] { or }",
            )
            self._drop_definition(opened[0])

    def _suspects(self, row: int, last: int) -> Iterator[int]:
        """The rows that hold syntax: not comments, nor text that runs over several lines."""
        last = min(last, row + _MOST_SUSPECTS)
        while row <= last:
            line = self.lines[row]
            value = next(yaml_hints.values_on(line, False), None)
            if value and self._runs_on(row, value):
                row = self._block_end(row, _key_column(line))
                continue
            if _has_content(line):
                yield row
            row += 1

    def _runs_on(self, row: int, value: Value) -> bool:
        if not value.text.startswith(("'", '"')):
            return yaml_hints.starts_text_block(value.text)
        end = self._block_end(row, _key_column(self.lines[row]))
        text = "\n".join(self.lines[row:end])[value.start :]
        closed = re.match(rf"({QUOTED}) *(#[^\n]*)?(\n|$)", text, re.DOTALL)
        return closed is not None and "\n" in closed[1]

    def _mend_tab(self, row: int) -> bool:
        line = self.lines[row]
        if "\t" not in line:
            return False
        tabbed = [index for index, other in enumerate(self.lines) if "\t" in other]
        cause = "this line is indented with a tab, and YAML allows only spaces"
        if any(other[:1] == " " and _has_content(other) for other in self.lines):
            if line.lstrip().startswith("-") or line.rstrip().endswith(":"):
                self._drop_definition(row)
            else:
                self._blank(row, row + 1)
        else:
            for index in tabbed:
                self.lines[index] = self.lines[index].replace("\t", " ")
            if len(tabbed) > 1:
                cause += f" ({len(tabbed)} lines have tabs, down to line {tabbed[-1] + 1})"
        self._error(row, line.index("\t"), cause, "indent with spaces, two for each level")
        return True

    def _mend_line(self, row: int, bracketed: bool) -> bool:
        line = self.lines[row]
        if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            self._error(row, 0, "this marks a merge conflict", "keep one side, and drop the marks")
            self._blank(row, len(self.lines))
            return True
        for value in yaml_hints.values_on(line, bracketed):
            if misreading := yaml_hints.misreading_of(value):
                self.mend_value(row, value, misreading)
                return True
        text = line.strip()
        if not bracketed and text[0] in "'\"" and not re.match(QUOTED, text):
            cause = "the quote that starts this line is never closed"
            self._error(row, _indent(line), cause, "close it, or remove it")
            self._drop_definition(row)
            return True
        tight = re.match(r"\s*(-(?=[^\W\d]|[{\[])|(?:- +)?[\w+-]+:(?=[^\s/]))", line)
        if bracketed or tight is None:
            return False
        end = tight.end()
        self.lines[row] = f"{line[:end]} {line[end:]}"
        fix = f"write {self.lines[row].strip()}"
        self._error(row, end - 1, f"a space is missing after '{line[end - 1]}'", fix)
        return True

    def _bracket_on(self, row: int) -> int | None:
        line = self.lines[row]
        opening = _OPENING.match(line, yaml_hints.block_entry(line).end())
        return opening.start() if opening else None

    def _mend_brackets(self, first: int, start: int) -> bool:
        """Match brackets from an opening one to the end of the lines indented under it."""
        indent = _key_column(self.lines[first])
        at_top = start == 0
        end = len(self.lines) if at_top else self._block_end(first, indent)
        while end < len(self.lines) and self.lines[end].lstrip().startswith(("]", "}")):
            end = self._block_end(end, indent)
        opened: list[tuple[str, int, int]] = []
        for row in range(first, end):
            for token in _BRACKET_TOKEN.finditer(self.lines[row], start if row == first else 0):
                sign = token[0]
                if sign in _CLOSERS:
                    opened.append((sign, row, token.start()))
                elif sign in ("]", "}") and not opened:
                    self._error(row, token.start(), f"this '{sign}' closes nothing", "remove it")
                    self._drop_definition(first)
                    return True
                elif sign in ("]", "}"):
                    if _CLOSERS[opened[-1][0]] != sign:
                        where = f"before the '{sign}' at line {row + 1}, column {token.end()}"
                        self._unclosed(*opened[-1], where)
                        self._drop_definition(first)
                        return True
                    opened.pop()
        if not opened:
            return False
        self._unclosed(*opened[-1], "after its last entry")
        self._blank(first + 1, end)
        self.lines[first] = self.lines[first][:start] + "_"
        return True

    def _unclosed(self, sign: str, row: int, column: int, where: str) -> None:
        closer = _CLOSERS[sign]
        cause, fix = f"this '{sign}' is never closed", f"add '{closer}' {where}"
        tokens = _BRACKET_TOKEN.findall(self.lines[row], column)
        if tokens[-1].startswith("#") and closer in tokens[-1]:
            cause += f": '#' began a comment, which hides the '{closer}'"
            fix = "put quotes round the value that holds the '#'"
        self._error(row, column, cause, fix)

    def _mend_layout(self, first: int, row: int, column: int, problem: str) -> None:
        """Outside brackets and values, what remains is a missing colon or bad indentation."""
        above = next((r for r in range(row - 1, -1, -1) if _has_content(self.lines[r])), None)
        line = self.lines[row]
        bare = next((r for r in self._suspects(first, row) if self._lacks_colon(r)), None)
        if "escape" in problem or "hexdecimal" in problem:
            cause = "inside double quotes a backslash starts an escape, and this is not one"
            fix = "double the backslash, or use single quotes"
        elif bare is not None:
            row, column = bare, _indent(self.lines[bare])
            cause = "this line is neither 'key: value' nor a list item"
            fix = "put ': ' after the key, '- ' before an item, or '#' before a comment"
        elif above is not None and _is_entry(line):
            column = _indent(line)
            cause, fix = self._indentation_fault(row, above)
        else:
            cause = "YAML cannot make sense of the text from here on"
            fix = "write 'key: value' or '- item', and quote text that holds punctuation"
        self._error(row, column, cause, fix)
        self._drop_definition(row)

    def _lacks_colon(self, row: int) -> bool:
        line = self.lines[row]
        if _is_entry(line) or not re.match(r"\s*[\w/;]", line):
            return False
        # A deeper line under a value is only more of that value.
        parent = next((other for other in self._above(row) if _indent(other) < _indent(line)), "")
        value = next(yaml_hints.values_on(parent, False), None)
        return value is None or not value.text or _key_column(parent) == _indent(line)

    def _indentation_fault(self, row: int, above: int) -> tuple[str, str]:
        line, previous = self.lines[row], self.lines[above]
        indent = _indent(line)
        if indent > _key_column(previous):
            return (
                f"this line is indented under line {above + 1}, which already has a value",
                f"line it up with line {above + 1}; if it is more of that text, quote the text",
            )
        levels: list[int] = []
        for other in self._above(row):
            for level in (_key_column(other), _indent(other)):
                if not levels or level < levels[-1]:
                    levels.append(level)
        if indent in levels:
            return (
                "list items and keys are mixed at one level of indentation",
                "start every entry at this level with '- ', or none; indent an item's other keys",
            )
        nearest = sorted(sorted(levels, key=lambda level: abs(level - indent))[:2])
        return (
            f"this line's indentation ({indent}) lines up with nothing above it",
            f"indent it by {' or '.join(map(str, nearest))} spaces",
        )

    def _above(self, row: int) -> Iterator[str]:
        return filter(_has_content, reversed(self.lines[:row]))

    def _block_end(self, row: int, indent: int) -> int:
        """The first row after `row` that is indented by `indent` or less."""
        for index in range(row + 1, len(self.lines)):
            line = self.lines[index]
            if _has_content(line) and _indent(line) <= indent and "\t" not in line:
                return index
        return len(self.lines)

    def _drop_definition(self, row: int) -> None:
        """Give up on the rest of this definition, and go on from the next one."""
        indents = (_indent(line) for line in self.lines if _has_content(line) and "\t" not in line)
        level = next(filter(None, indents), 0)
        line = self.lines[row]
        if line.startswith(("{", "[")):
            end = len(self.lines)
        else:
            end = self._block_end(row, level if _indent(line) else 0)
        self._blank(row, end)

    def _blank(self, start: int, end: int) -> None:
        self.whole = False
        self.lines[start:end] = [""] * (end - start)

    def _error(self, row: int, column: int, cause: str, fix: str) -> None:
        self.report.error(Position(self.name, row + 1, column + 1), cause, fix)


def _has_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_entry(line: str) -> bool:
    entry = yaml_hints.block_entry(line)
    return bool(entry["key"] or entry["dashes"]) or line.strip() == "-"


def _key_column(line: str) -> int:
    """What belongs to this line's value is indented by more than this."""
    entry = yaml_hints.block_entry(line)
    return entry.start("key") if entry["key"] else _indent(line)
