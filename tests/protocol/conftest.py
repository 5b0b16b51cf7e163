import json
from functools import cache

import jsonschema
import pytest

from gcs.protocol.methods import Methods
from gcs.protocol.server import answer
from gcs.protocol.signatures import openrpc_document

DOCUMENT = json.loads(json.dumps(openrpc_document()))


@cache
def validator_for(method):
    """The document lets a later release add fields, but today's replies may have no others."""
    [described] = [one for one in DOCUMENT["methods"] if one["name"] == method]
    schemas = {
        name: schema | {"additionalProperties": "allOf" in schema}
        for name, schema in DOCUMENT["components"]["schemas"].items()
    }
    return jsonschema.Draft7Validator(
        {"allOf": [described["result"]["schema"]], "components": {"schemas": schemas}}
    )


class RpcError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.number, self.code = error["code"], error["data"]["code"]
        assert self.number in [one["code"] for one in DOCUMENT["components"]["errors"].values()]


class Client:
    """Talks to a server in this process, and holds every reply against the document."""

    Error = RpcError

    def __init__(self, content):
        self.methods = Methods(content)

    def raw(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return "".join(answer(self.methods, json.dumps(request).encode()))

    def __call__(self, method, **params):
        return self.checked(method, json.loads(self.raw(method, **params)))

    @staticmethod
    def checked(method, reply):
        if "error" in reply:
            raise RpcError(reply["error"])
        validator_for(method).validate(reply["result"])
        return reply["result"]


@pytest.fixture
def client():
    return Client
