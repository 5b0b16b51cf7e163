"""JSON-RPC 2.0, one message a line. No line ends the server, whatever it holds."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from math import isfinite
from typing import IO, Any, Final

from pydantic import ValidationError

from gcs.base.crash import crash_report
from gcs.content.diagnostics import ContentError, suggest
from gcs.model.commands import Refused
from gcs.model.content import Content, UnknownId
from gcs.observation.json_form import json_text
from gcs.protocol import errors
from gcs.protocol.errors import RequestError
from gcs.protocol.methods import METHODS, Methods
from gcs.protocol.signatures import openrpc_document, signature_of
from gcs.saving.save_text import SaveError

LONGEST_LINE: Final = 16_000_000
"""In bytes. A save has to fit."""
LONGEST_BATCH: Final = 1000
_DISCOVER: Final = "rpc.discover"
_compact: Final = json.JSONEncoder(separators=(",", ":")).encode


def serve(content: Content, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Returns at the end of the input."""
    methods = Methods(content)
    while line := requests.readline(LONGEST_LINE + 1):
        is_whole = len(line) <= LONGEST_LINE
        for part in answer(methods, line) if is_whole else _too_long():
            replies.write(part.encode())
        replies.flush()
        while not (is_whole or line.endswith(b"\n")) and (line := requests.readline(1 << 16)):
            pass


def _too_long() -> list[str]:
    why = f"A line may have at most {LONGEST_LINE:,} bytes."
    return [_failure(None, RequestError(errors.BAD_REQUEST, why, "limit")), "\n"]


def answer(methods: Methods, line: bytes) -> Iterator[str]:
    """The reply to one line, in parts, so that a batch's is never held whole."""
    if line.isspace():
        return
    try:
        message = _message(line)
    except RequestError as error:
        yield _failure(None, error) + "\n"
        return
    if not (isinstance(message, list) and message):
        if reply := _reply(methods, message):
            yield reply + "\n"
        return
    before = "["
    for reply in filter(None, (_reply(methods, one) for one in message)):
        yield before + reply
        before = ","
    if before == ",":
        yield "]\n"


def _message(line: bytes) -> object:
    try:
        message = json.loads(line, parse_constant=_finite, parse_float=_finite)
    except RecursionError:
        raise RequestError(errors.NOT_JSON, "The line is nested too deeply.") from None
    except ValueError as error:
        raise RequestError(errors.NOT_JSON, f"The line is not JSON: {error}") from None
    if isinstance(message, list) and len(message) > LONGEST_BATCH:
        why = f"A batch may have at most {LONGEST_BATCH:,} requests."
        raise RequestError(errors.BAD_REQUEST, why, "limit")
    return message


def _finite(word: str) -> float:
    if not isfinite(number := float(word)):
        raise ValueError(f"{word:.20} is not a finite number")
    return number


def _reply(methods: Methods, request: Any) -> str:
    """Empty for a notification: a request with no id."""
    match request:
        case {"jsonrpc": "2.0", "method": str(name)} if _is_id(request.get("id")):
            try:
                result = _result(methods, name, request.get("params"))
                reply = f'{{"jsonrpc":"2.0","id":{_compact(request.get("id"))},"result":{result}}}'
            except Exception as error:
                reply = _failure(request.get("id"), _explained(error))
            return reply if "id" in request else ""
    id = request.get("id") if isinstance(request, dict) else None
    why = 'A request is an object with "jsonrpc": "2.0", a "method", its "params" and an "id".'
    return _failure(id if _is_id(id) else None, RequestError(errors.BAD_REQUEST, why))


def _is_id(value: object) -> bool:
    return value is None or type(value) in (str, int, float)


def _result(methods: Methods, name: str, params: object) -> str:
    if name == _DISCOVER:
        return _compact(openrpc_document())
    if name not in METHODS:
        why = f"Unknown method '{name:.50}': {suggest(name[:50], METHODS)}"
        raise RequestError(errors.NO_METHOD, why)
    model, result = signature_of(name)
    if isinstance(params, list) and len(params) <= len(model.model_fields):
        params = dict(zip(model.model_fields, params, strict=False))
    if not isinstance(params, dict | None):
        raise RequestError(errors.BAD_PARAMS, f"{name} takes an object of: {_names(name)}.")
    try:
        checked = model.model_validate(params or {})
    except ValidationError as error:
        raise RequestError(errors.BAD_PARAMS, _about_params(name, error)) from None
    method: Callable[..., object] = getattr(methods, name)
    return json_text(result, method(**vars(checked)))


def _names(method: str) -> str:
    return ", ".join(signature_of(method).params.model_fields) or "nothing"


def _about_params(method: str, error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    key = f"'{fault['loc'][0]!s:.50}'" if fault["loc"] else "A param"
    if fault["type"] == "missing":
        return f"{method} needs the param {key}."
    if fault["type"] == "extra_forbidden":
        return f"{method} has no param {key}. It takes: {_names(method)}."
    return f"{key} is wrong: {fault['msg'][0].lower()}{fault['msg'][1:]}."


def _explained(error: Exception) -> RequestError:
    match error:
        case RequestError():
            return error
        case Refused(code="argument"):
            return RequestError(errors.BAD_PARAMS, error.reason)
        case Refused():
            return RequestError(errors.REFUSED, error.reason, error.code)
        case UnknownId():
            return RequestError(errors.BAD_PARAMS, str(error), "id")
        case SaveError():
            return RequestError(errors.BAD_PARAMS, str(error), "save")
    # The details could name a hidden card, so they are for whoever runs the server.
    print(error if isinstance(error, ContentError) else crash_report(error), file=sys.stderr)
    why = "gcs or a plugin failed, and the game is as it was. The server's stderr has the details."
    return RequestError(errors.INTERNAL, why)


def _failure(id: object, error: RequestError) -> str:
    return _compact({"jsonrpc": "2.0", "id": id, "error": error.data})
