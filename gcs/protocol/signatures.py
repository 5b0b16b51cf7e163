"""Reads each method's signature, to check its params and to write the OpenRPC document."""

from __future__ import annotations

import inspect
from functools import cache
from typing import Any, Final, NamedTuple, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from gcs.observation.json_form import Schema, json_schema
from gcs.protocol.errors import ERRORS
from gcs.protocol.methods import METHODS, VERSION, Methods

_STRICT: Final = ConfigDict(strict=True, extra="forbid")


class Signature(NamedTuple):
    params: type[BaseModel]
    result: type


@cache
def signature_of(name: str) -> Signature:
    method = getattr(Methods, name)
    hints = get_type_hints(method, include_extras=True)
    fields: dict[str, Any] = {
        one.name: (hints[one.name], ... if one.default is one.empty else one.default)
        for one in [*inspect.signature(method).parameters.values()][1:]
    }
    return Signature(create_model(name, __config__=_STRICT, **fields), hints["return"])


def openrpc_document() -> Schema:
    schemas: dict[str, Schema] = {}
    methods = [_method(name, schemas) for name in METHODS]
    about = "JSON-RPC 2.0 on standard input and output, one message a line."
    errors = {one.name: {"code": one.number, "message": one.meaning} for one in ERRORS}
    return {
        "openrpc": "1.3.2",
        "info": {"title": "gcs serve", "description": about, "version": str(VERSION)},
        "methods": methods,
        "components": {"schemas": dict(sorted(schemas.items())), "errors": errors},
    }


def _method(name: str, schemas: dict[str, Schema]) -> Schema:
    params, result = signature_of(name)
    shape = params.model_json_schema()
    return {
        "name": name,
        "summary": inspect.getdoc(getattr(Methods, name)),
        "params": [
            {"name": key, "required": key in shape.get("required", ()), "schema": schema}
            for key, schema in shape["properties"].items()
        ],
        "result": {"name": "result", "schema": json_schema(result, schemas)},
        "errors": [{"$ref": f"#/components/errors/{one.name}"} for one in ERRORS],
    }
