"""Reads the docstrings of a class's fields, which Python does not keep, from its source."""

from __future__ import annotations

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise


def attribute_docs(kind: type) -> dict[str, str]:
    bases = [base for base in kind.__mro__ if not base.__module__.startswith("pydantic")]
    return {name: text for base in bases[::-1] for name, text in _own_docs(base).items()}


@cache
def _own_docs(model: type) -> dict[str, str]:
    try:
        statement = ast.parse(textwrap.dedent(inspect.getsource(model))).body[0]
    except (OSError, TypeError, SyntaxError):
        return {}
    docs = {}
    for pair in pairwise(getattr(statement, "body", ())):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                docs[name] = inspect.cleandoc(text)
    return docs
