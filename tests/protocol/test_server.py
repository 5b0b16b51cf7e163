"""`gcs serve` as a process, and the lines that it must survive."""

import gc
import io
import json
import random
import shutil
import subprocess
import sys
import tracemalloc
from pathlib import Path

import jsonschema
import pytest

import gcs
from gcs.protocol import server

ROOT = Path(__file__).parents[2]
CONTENT = gcs.load()
SERVE = [sys.executable, "-m", "gcs", "serve"]


def request(method, number=1, **params):
    return json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params}).encode()


NEW, OBSERVE = request("new", id="windrow", seed=1), request("observe", game=1)


def replies_to(*lines):
    replies = io.BytesIO()
    server.serve(CONTENT, io.BytesIO(b"\n".join(lines)), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


@pytest.mark.parametrize(
    ("line", "number"),
    [
        (b"{", -32700),
        (b"\xff\xfe\xfd", -32700),
        (b"\x00", -32700),
        (b"[" * 200_000, -32700),
        (b'{"jsonrpc": "2.0", "id": NaN, "method": "catalogue"}', -32700),
        (b'{"jsonrpc": "2.0", "id": 1e999, "method": "catalogue"}', -32700),
        (b"9" * 10_000, -32700),
        (b"[]", -32600),
        (b"[" + b"1," * 2000 + b"1]", -32600),
        (b"null", -32600),
        (b'{"id": 1, "method": "observe"}', -32600),
        (b'{"jsonrpc": "2.0", "id": {}, "method": "observe"}', -32600),
        (b'{"jsonrpc": "2.0", "method": 3}', -32600),
        (request("_games"), -32601),
        (request("\ud800" * 99), -32601),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "observe", "params": 3}', -32602),
        (b'{"jsonrpc": "2.0", "id": 1, "method": "close", "params": [1, 2]}', -32602),
        (request("observe", game=[1]), -32602),
        (request("observe", game=1, **{"\ud800": 1}), -32602),
        (request("act", game=1, line="x" * 20_000), -32602),
        (request("act", game=1, line="play ² ²"), -32000),
        (request("observe", game=10**400), -32000),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_wrong_line_gets_an_error_and_harms_no_game(line, number):
    opened, refused, seen = replies_to(NEW, line, OBSERVE)
    assert (refused["error"]["code"], len(refused["error"]["message"]) < 300) == (number, True)
    assert seen["result"]["observation"] == opened["result"]["observation"]


def test_no_damaged_line_is_a_fault_of_the_server():
    chance, lines = random.Random(1), [NEW]
    for _ in range(600):
        line = bytearray(chance.choice([NEW, request("act", game=1, line="play swathe enemy1")]))
        line[chance.randrange(len(line))] = chance.choice(b'{}[]",:.-0129aetn\\ \xe9')
        lines.append(bytes(line))
    codes = {reply["error"]["code"] for reply in replies_to(*lines) if "error" in reply}
    assert codes == {-32700, -32600, -32601, -32602, -32000}


def test_lines_as_people_send_them(client):
    positional = b'{"jsonrpc": "2.0", "id": "x", "method": "observe", "params": [1, 0]}'
    opened, seen = replies_to(b"\xef\xbb\xbf" + NEW + b"\r", b"", b" \r", positional)
    assert seen["id"] == "x"
    assert client.checked("observe", seen)["observation"] == opened["result"]["observation"]


def test_a_batch_has_one_reply_and_a_notification_has_none():
    end = b'{"jsonrpc": "2.0", "method": "act", "params": {"game": 1, "line": "end"}}'
    [batch] = replies_to(b"[%b, %b, 1, %b]" % (NEW, end, OBSERVE), end, b"[%b]" % end)
    assert ["result" in reply for reply in batch] == [True, False, True]
    assert batch[2]["result"]["observation"]["battle"]["turn"] == 2


@pytest.mark.long
def test_memory_is_flat_over_games_that_are_opened_and_closed(client):
    call, sizes = client(CONTENT), []
    tracemalloc.start()
    try:
        for game in range(1, 91):
            call.raw("new", id="windrow", seed=game % 10)
            call.raw("act", game=game, line="play 1 enemy1")
            call.raw("close", game=game)
            if game % 30 == 0:
                gc.collect()
                sizes.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert sizes[2] - sizes[1] < 15_000


def test_a_long_line_is_refused_before_it_ends_and_the_server_ends_with_its_input(tmp_path):
    (plugin := tmp_path / "loud.py").write_text(
        "from gcs.plugins import Step\nprint('noise')\n"
        "class Loud(Step):\n    verb = 'test.loud'\n    text = 'Loud.'\n    value: int\n"
        "    def run(self, action): pass\n"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SERVE, "--plugin", plugin], **pipes) as process:
        process.stdin.write(b"x" * (server.LONGEST_LINE + 1))
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["error"]["data"] == {"code": "limit"}
        output, noise = process.communicate(b"x" * 300_000 + b"\n" + NEW)
    assert (process.returncode, noise.strip()) == (0, b"noise")
    assert json.loads(output)["result"]["game"] == 1


def test_the_schema_is_an_openrpc_document_of_valid_schemas(cli):
    status, output = cli("serve", "--schema")
    document = json.loads(output)
    assert (status, document["openrpc"]) == (0, "1.3.2")
    assert replies_to(request("rpc.discover"))[0]["result"] == document
    described = [one for m in document["methods"] for one in (*m["params"], m["result"])]
    for schema in [*document["components"]["schemas"].values(), *(d["schema"] for d in described)]:
        jsonschema.Draft7Validator.check_schema(schema)
    for reference in output.split('"$ref": "#/components/')[1:]:
        table, name = reference.partition('"')[0].split("/")
        assert name in document["components"][table]


def test_the_document_would_catch_a_wrong_reply(client):
    [reply] = replies_to(NEW)
    reply["result"]["events"][0]["id"] = "first"
    with pytest.raises(jsonschema.ValidationError):
        client.checked("new", reply)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node, which .ci/run provides")
@pytest.mark.long
def test_the_node_client_plays_a_run_to_its_end():
    program = ["node", ROOT / "examples/node_client/play.mjs", "short_harvest", "5", "--", *SERVE]
    output = subprocess.check_output(program, encoding="utf-8")
    assert "saved and restored" in output
    assert output.splitlines()[-1].startswith(("victory on floor 3", "defeat on floor 3"))
