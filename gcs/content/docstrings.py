"""Reads the docstrings of a model's fields on demand. pydantic's own option slows start-up."""

from __future__ import annotations

import ast
import inspect
import textwrap
from functools import cache
from itertools import pairwise, takewhile

from pydantic import BaseModel


def field_docs(model: type[BaseModel]) -> dict[str, str]:
    """Each field's description, by its name in Python. One with none has ''."""
    docs = attribute_docs(model)
    fields = model.model_fields
    return {name: field.description or docs.get(name, "") for name, field in fields.items()}


def attribute_docs(kind: type) -> dict[str, str]:
    bases = takewhile(lambda base: base not in (BaseModel, tuple, object), kind.__mro__)
    return {name: text for base in [*bases][::-1] for name, text in _own_docs(base).items()}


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
