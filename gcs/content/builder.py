"""Builds nodes with source positions from the YAML parser's events, without recursion."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from gcs.base.position import Position
from gcs.content import limits, yaml_hints
from gcs.content.diagnostics import Diagnostic, Severity, suggest
from gcs.content.faults import Fault
from gcs.content.safe_text import composed, printable
from gcs.content.source import Node, Scalar, YamlList, YamlMap
from gcs.content.yaml_hints import BLOCK_ENTRY, LONGEST_LINE, PROSE_KEYS, quoting_fix

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_HARMLESS_TAGS = frozenset(
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "map", "seq")
)
_ANCHORS_AND_TAGS = re.compile(r"(?:[&!]\S* +)*")
# A '#' with two spaces before it and one after is a deliberate comment, and gets no warning.
_CUT_BY_COMMENT = re.compile(r" #| +#\S")
_NO_KEY = Scalar("\0")
_DEFINITION_DEPTH = 3


class _Anchored(NamedTuple):
    node: Node
    size: int
    height: int


@dataclass(slots=True)
class _OpenNode:
    """A list or mapping whose end has not been reached."""

    node: YamlMap | YamlList
    bracketed: bool
    anchor: str | None
    size_before: int
    height: int = 1
    key: Scalar | None = None
    keys: dict[str, Scalar] = field(default_factory=dict)
    merged: list[YamlMap] = field(default_factory=list)


class TreeBuilder:
    """One pass over a file. `build` raises a `Fault` for a syntax error or an exceeded limit."""

    def __init__(self, name: str, lines: list[str]) -> None:
        self.documents: list[Node] = []
        self.diagnostics: list[Diagnostic] = []
        """Problems that did not stop the parse, such as a repeated key."""
        self._reached = Position(name, 1, 1)
        self._name = name
        self._lines = lines
        self._nothing = ("", "~", "null") if name.lower().endswith(".json") else ("", "~")
        self._open: list[_OpenNode] = []
        self._anchors: dict[str, _Anchored | None] = {}
        self._unused_anchors: dict[str, Position] = {}
        self._size = 0
        self._expanded = 0

    def build(self) -> None:
        try:
            self._follow(Parser("\n".join(self._lines)))
        except yaml.YAMLError as error:
            # The parser looks ahead, and may reach a depth limit of its own before ours is seen.
            if "nesting depth" in str(getattr(error, "problem", "")):
                raise _too_deep(self._reached) from None
            brackets = [frame.node.position for frame in self._open if frame.bracketed]
            raise yaml_hints.explain_error(error, self._lines, self._reached, brackets) from None

    def _follow(self, parser: Any) -> None:
        while (event := parser.get_event()) is not None:
            kind = type(event)
            if kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                self._close(event)
                continue
            mark = event.start_mark
            self._reached = Position(self._name, mark.line + 1, mark.column + 1)
            if kind is yaml.ScalarEvent:
                self._scalar(event)
            elif kind is yaml.MappingStartEvent:
                self._start(YamlMap(), event)
            elif kind is yaml.SequenceStartEvent:
                self._start(YamlList(), event)
            elif kind is yaml.AliasEvent:
                self._alias(event.anchor)
            elif kind is yaml.DocumentStartEvent:
                self._anchors.clear()
        for anchor, position in self._unused_anchors.items():
            cause = f"YAML read '&{anchor}' as an anchor, so it is not part of the text"
            self._found(position, "warning", cause, "if it is text, quote the whole value")

    def _prose_key(self) -> str | None:
        """The key whose value comes next, if that is text for people to read."""
        key = self._open[-1].key if self._open else None
        return key if key in PROSE_KEYS else None

    def _needs_quotes(self, position: Position) -> Fault:
        return yaml_hints.explain_value(self._lines[position.line - 1], position)

    def _scalar(self, event: Any) -> None:
        text, style, position = event.value, event.style, self._reached
        if (event.tag and event.tag not in _HARMLESS_TAGS) or (
            event.anchor and not text and not style
        ):
            raise self._needs_quotes(position)
        if style in ("'", '"') and self._swallows_a_key(event):
            raise self._needs_quotes(position)
        if key := self._prose_key():
            self._check_prose(key, event)
        if style or event.anchor or event.tag:
            position = self._text_start(event)
            text = printable(text)
        text = composed(text)
        node = None if not style and text in self._nothing else Scalar(text, position, bool(style))
        size = 1 + len(text) // limits.CHARACTERS_PER_VALUE
        self._size += size
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(node, size, 0)
        self._place(node, self._reached)

    def _swallows_a_key(self, event: Any) -> bool:
        """Whether an unclosed quote ran on over later keys, until it met some other quote."""
        first, last = event.start_mark.line, event.end_mark.line
        key = self._open[-1].key if self._open else None
        if first == last or key is None:
            return False
        lines = self._lines[first + 1 : last + 1]
        entries = (BLOCK_ENTRY.match(line[:LONGEST_LINE]) for line in lines)
        return any(entry and len(entry["indent"]) < key.position.column for entry in entries)

    def _check_prose(self, key: str, event: Any) -> None:
        if event.style:
            return
        if event.anchor:
            self._unused_anchors[event.anchor] = self._reached
        row, column = event.end_mark.line, event.end_mark.column
        line = self._lines[row] if row < len(self._lines) else ""
        if _CUT_BY_COMMENT.match(line, column) and (event.value or "# " not in line[column:]):
            self._found(
                Position(self._name, row + 1, line.index("#", column) + 1),
                "warning",
                f"'#' began a comment, so the rest of the line is not part of the {key}",
                quoting_fix(key, (event.value + line[column:]).strip()),
            )

    def _text_start(self, event: Any) -> Position:
        """Step over any anchor, tag, opening quote or block header."""
        _, line, column = self._reached
        if event.style in ("|", ">"):
            for index in range(line, min(event.end_mark.line + 1, len(self._lines))):
                if event.value.strip() and (text := self._lines[index].lstrip()):
                    return Position(self._name, index + 1, len(self._lines[index]) - len(text) + 1)
            return self._reached
        if skipped := _ANCHORS_AND_TAGS.match(self._lines[line - 1], column - 1):
            column = skipped.end() + 1
        return Position(self._name, line, column + bool(event.style))

    def _start(self, node: YamlMap | YamlList, event: Any) -> None:
        self._check_depth(1)
        if event.tag and event.tag not in _HARMLESS_TAGS:
            raise self._needs_quotes(self._reached)
        node.position = self._reached
        if event.anchor:
            self._anchors[event.anchor] = None
        self._open.append(_OpenNode(node, bool(event.flow_style), event.anchor, self._size))
        self._size += 1

    def _close(self, event: Any) -> None:
        frame = self._open.pop()
        node = frame.node
        if frame.bracketed and self._is_bracketed_prose(node) and not frame.anchor:
            # This is valid YAML, so report it and go on with the text that was typed.
            fault, (_, line, column) = self._needs_quotes(node.position), node.position
            self._error(node.position, fault.cause, fault.fix)
            typed = self._lines[line - 1][column - 1 : event.end_mark.column]
            self._place(Scalar(typed, node.position, quoted=True), node.position)
            return
        if frame.merged and isinstance(node, YamlMap):
            _merge(node, frame.merged)
        if frame.anchor:
            size = self._size - frame.size_before
            self._anchors[frame.anchor] = _Anchored(node, size, frame.height)
        self._place(node, node.position, frame.height)

    def _is_bracketed_prose(self, node: YamlMap | YamlList) -> bool:
        """Spot `text: {power}` and `name: [Boss]`, but not a definition whose id is `text`."""
        if len(self._open) < _DEFINITION_DEPTH or not self._prose_key() or len(node) != 1:
            return False
        if isinstance(node, YamlMap):
            return None in node.values()
        return isinstance(node[0], Scalar) and not node[0].quoted

    def _alias(self, anchor: str) -> None:
        self._unused_anchors.pop(anchor, None)
        anchored = self._anchors.get(anchor)
        if anchored is None:
            raise self._bad_alias(anchor)
        self._check_depth(anchored.height)
        self._size += anchored.size
        self._expanded += anchored.size
        if self._expanded > limits.ALIAS_EXPANSION:
            raise Fault(
                f"aliases pass the alias expansion limit of {limits.ALIAS_EXPANSION:,} values",
                "give what is repeated an id, and refer to that",
                self._reached,
            )
        self._place(anchored.node, self._reached, anchored.height)

    def _bad_alias(self, anchor: str) -> Fault:
        if anchor in self._anchors:
            return Fault(
                f"the alias '*{anchor}' is recursive: it is inside the value that it stands for, "
                f"and would pass the nesting depth limit of {limits.NESTING_DEPTH} levels",
                f"move it out from under '&{anchor}'",
                self._reached,
            )
        if self._prose_key():
            return self._needs_quotes(self._reached)
        return Fault(
            f"the alias '*{anchor}' has no anchor '&{anchor}' above it in this document",
            suggest(anchor, self._anchors)
            or f'mark a value with &{anchor} first, or if it is text, quote it: "*{anchor}"',
            self._reached,
        )

    def _check_depth(self, height: int) -> None:
        if len(self._open) + height > limits.NESTING_DEPTH:
            raise _too_deep(self._reached)

    def _place(self, node: Node, position: Position, height: int = 0) -> None:
        if not self._open:
            if node is not None:
                self.documents.append(node)
            return
        frame = self._open[-1]
        if height >= frame.height:
            frame.height = height + 1
        key = frame.key
        if isinstance(frame.node, YamlList):
            frame.node.append(node)
        elif key is None:
            frame.key = node if isinstance(node, Scalar) else self._bad_key(position)
        else:
            frame.key = None
            if key == "<<" and not key.quoted:
                frame.merged += self._merge_sources(node, key)
            elif key in frame.keys:
                self._repeated(key, frame.keys[key])
                first = frame.node[key]
                if (
                    len(self._open) == 1
                    and isinstance(first, YamlMap)
                    and isinstance(node, YamlMap)
                ):
                    # Keep both halves of a section, or the ids in the second would look unknown.
                    frame.node[key] = YamlMap.at(first.position, node | first)
            elif key is not _NO_KEY:
                frame.keys[key] = key
                frame.node[key] = node

    def _bad_key(self, position: Position) -> Scalar:
        self._error(
            position,
            "a key must be a word, but this one is empty, a list or a mapping",
            "write 'key: value', and put quotes round text that holds brackets",
        )
        return _NO_KEY

    def _repeated(self, key: Scalar, first: Scalar) -> None:
        _, line, column = first.position
        self._error(
            key.position,
            f"the key '{key}' is given twice: here, and first at line {line}, column {column}",
            "remove or rename one of them",
        )

    def _merge_sources(self, node: Node, key: Scalar) -> list[YamlMap]:
        sources = node if isinstance(node, YamlList) else [node]
        maps = [source for source in sources if isinstance(source, YamlMap)]
        if len(maps) < len(sources):
            self._error(
                key.position,
                "'<<' merges mappings, and was given something else",
                "write '<<: *name', where '&name' marks a mapping",
            )
        return maps

    def _error(self, position: Position, cause: str, fix: str) -> None:
        self._found(position, "error", cause, fix)

    def _found(self, position: Position, severity: Severity, cause: str, fix: str) -> None:
        self.diagnostics.append(Diagnostic(position, severity, cause, fix))


def _too_deep(position: Position) -> Fault:
    cause = f"this passes the nesting depth limit of {limits.NESTING_DEPTH} levels"
    return Fault(cause, "give the inner part an id, and refer to that", position)


def _merge(node: YamlMap, sources: list[YamlMap]) -> None:
    """A mapping's own keys win, then those of the earlier source."""
    for source in sources:
        for key, value in source.items():
            node.setdefault(key, value)
