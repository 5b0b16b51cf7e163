"""The syntax of expressions. Their names and types are checked when they are compiled."""

from __future__ import annotations

import ast
import pickle
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gcs.base.position import NOWHERE, Position
from gcs.content.faults import Fault
from gcs.content.limits import EXPRESSION_LENGTH
from gcs.content.safe_text import printable

_MAX_DEPTH = 40
_STRING = r"""('[^']*'|"[^"]*")"""
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
CASELESS = (
    *("x", "self", "target", "player", "hero", "enemies", "foes", "allies", "team", "everyone"),
    *("and", "or", "not", "in", "if", "else"),
)
"""Words that are read in any letter case."""
_ANY_CASE = re.compile(rf"{_STRING}|(?<![\w.])(?:{'|'.join(CASELESS)})\b", re.IGNORECASE)
_COMMON_MISTAKES = (
    (r"&&?", "'{0}' is not an operator here", "write 'and'"),
    (r"\|\|?", "'{0}' is not an operator here", "write 'or'"),
    (r"={3}|!==|<>", "'{0}' is not an operator here", "write '==' or '!='"),
    (r"=>|=<", "'{0}' is not an operator", "write '>=' or '<='"),
    (r"(?<![=!<>])=(?!=)", "'=' does not compare", "write '=='"),
    (r"!(?!=)", "'!' is not an operator here", "write 'not'"),
    (r"\?", "'a ? b : c' is not an operator here", "write 'b if a else c'"),
    (r"\*\*|\^", "'{0}' is not allowed: there are no powers", "multiply instead"),
    (r"\d+%(?!\s*[\w(])", "'{0}' is not a number", "write a decimal, such as 0.5 for 50%"),
    (r"(?<=\d)\s*[x×](?=\s*\d|\s*$)", "'x' does not multiply", "write '*', or use 'times'"),
    (r"#", "'#' cannot stand in an expression", "put a space before a comment"),
)


class Meaning(NamedTuple):
    """What rules text needs to know of a name that content defines, or may shadow."""

    sort: str
    """`resource`, `zone`, or the name's type."""
    words: str


def meaning_of(node: ast.expr) -> Meaning | None:
    return getattr(node, "meaning", None)


@dataclass(frozen=True, eq=False)
class Expression:
    source: str
    tree: ast.expr
    position: Position = NOWHERE

    @classmethod
    def parse(cls, source: str, position: Position = NOWHERE) -> Expression:
        if len(source) > EXPRESSION_LENGTH:
            raise Fault(
                f"this passes the expression length limit of {EXPRESSION_LENGTH} characters",
                "split it over several steps",
            )
        source = " ".join(source.split())
        if not source.islower():
            source = _ANY_CASE.sub(lambda found: found[1] or found[0].lower(), source)
        return cls(source, _parse(source), position)

    def bind(self, meanings: Mapping[str, Meaning]) -> None:
        """Note what its names were compiled as. Trees are shared, so it takes a copy of its own."""
        tree = pickle.loads(pickle.dumps(self.tree))  # `deepcopy` slows the start.
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and node.id in meanings:
                node.__dict__["meaning"] = meanings[node.id]
        object.__setattr__(self, "tree", tree)

    def __str__(self) -> str:
        return self.source


def refuse_odd_number(text: str, range_form: str) -> None:
    """Refuse the ways of typing a number that could be read in two ways."""
    if found := re.fullmatch(r"(\d{1,20})(?:-|\s*(?:–|\.\.|~| to )\s*)(\d{1,20})", text):
        low, high = found.groups()
        raise Fault(
            f"is '{text}' a range or a subtraction?",
            f"for a range write {range_form.format(low, high)}; "
            f"for a subtraction write '{low} - {high}' in an expression, or {int(low) - int(high)}",
        )
    if re.fullmatch(r"-?\d+(,\d+)+", text):
        raise Fault(
            f"'{text}' has a comma in a number",
            f"write {text.replace(',', '.', 1)} for a decimal, or {text.replace(',', '')}",
        )


@lru_cache(maxsize=4096)
def _parse(source: str) -> ast.expr:
    if source.lower() in _FLAGS:
        return ast.Constant(_FLAGS[source.lower()])
    refuse_odd_number(source, "'roll({}, {})'")
    pieces = re.split(_STRING, source)
    unquoted = " ".join(pieces[::2])
    for pattern, cause, fix in _COMMON_MISTAKES:
        if found := re.search(pattern, unquoted):
            raise Fault(cause.format(found.group()), fix)
    pieces[::2] = [re.sub(r"(?<![\w.])0+(?=\d)", "", piece) for piece in pieces[::2]]
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(pieces), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise _unreadable(source, unquoted) from None
    if _depth(tree) > _MAX_DEPTH:
        raise Fault(
            f"this expression is over the limit of {_MAX_DEPTH} levels of nesting",
            "split it over several steps",
        )
    for node in ast.walk(tree):
        # A quoted word may spell a control character as an escape, which the reader has not seen.
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = printable(node.value).replace("\n", " ")
    return tree


def _unreadable(source: str, unquoted: str) -> Fault:
    if unquoted.count("(") != unquoted.count(")"):
        return Fault(f"the brackets in '{source}' do not pair up", "close each '(' with a ')'")
    return Fault(
        f"cannot read the expression '{source}'",
        "write a number, or something like: self.hp < 10 and turn > 2",
    )


def _depth(tree: ast.AST) -> int:
    depth, level = 0, [tree]
    while level:
        depth += 1
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    return depth
