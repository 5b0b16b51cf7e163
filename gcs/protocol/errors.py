"""The protocol's errors. Each has a JSON-RPC number, and a word for programs as `data.code`."""

from __future__ import annotations

from typing import Final, NamedTuple


class ErrorKind(NamedTuple):
    name: str
    number: int
    meaning: str


NOT_JSON: Final = ErrorKind("json", -32700, "The line is not JSON.")
BAD_REQUEST: Final = ErrorKind("request", -32600, "It is not a request, or it is too long.")
NO_METHOD: Final = ErrorKind("method", -32601, "There is no such method.")
BAD_PARAMS: Final = ErrorKind("params", -32602, "A param is missing, unknown or wrong.")
INTERNAL: Final = ErrorKind("internal", -32603, "A fault in gcs or in a plugin.")
REFUSED: Final = ErrorKind("refused", -32000, "It cannot be done now, and data.code says why.")
ERRORS: Final = (NOT_JSON, BAD_REQUEST, NO_METHOD, BAD_PARAMS, INTERNAL, REFUSED)


class RequestError(Exception):
    def __init__(self, kind: ErrorKind, message: str, code: str = "") -> None:
        super().__init__(message)
        self.data = {"code": kind.number, "message": message, "data": {"code": code or kind.name}}
