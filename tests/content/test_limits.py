"""Content past a limit is refused by name, in a process that may use only 500 MB."""

import json
import subprocess
import sys

import pytest

import gcs
from gcs.content import limits

CAPPED_CHECK = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500_000_000, 500_000_000))
import gcs
for path in sys.argv[1:]:
    try:
        gcs.load(path, bare=True)
        print("[]")
    except gcs.ContentError as error:
        print(json.dumps([one.cause for one in error.diagnostics]))
"""


def bomb(repeat):
    levels = (f"x-{n + 1}: &a{n + 1} {repeat([f'*a{n}'] * 9)}" for n in range(30))
    return "\n".join(["x-0: &a0 {a: b}", *levels])


def deck(size):
    return f"cards: {{a: {{cost: 1}}}}\ndecks: {{all: {{a: {size}}}}}"


def lineup(size):
    return f"encounters: {{e: {{enemies: [{'hp: 1, ' * size}]}}}}"


def expression(length):
    return f"cards: {{a: {{cost: 1, do: [draw: '1{' ' * (length - 3)}+1']}}}}"


PAST_A_LIMIT = [
    ("file size", "#" * (limits.FILE_SIZE + 1)),
    ("nesting depth", "cards: " + "[" * 10_000 + "]" * 10_000),
    ("nesting depth", "cards: " + "{a: " * 10_000 + "}" * 10_000),
    ("nesting depth", "- " * 10_000 + "a"),
    ("alias expansion", bomb(lambda aliases: f"[{', '.join(aliases)}]")),
    ("alias expansion", bomb(lambda aliases: f"{{<<: [{', '.join(aliases)}]}}")),
    ("expression length", expression(limits.EXPRESSION_LENGTH + 1)),
    ("expression length", f"cards: {{a: {{cost: 1, do: [draw: {'(' * 10_000}1{')' * 10_000}]}}}}"),
    ("deck size", deck(limits.DECK_SIZE + 1)),
    ("deck size", deck(999_999_999)),
    ("lineup size", lineup(limits.LINEUP_SIZE + 1)),
]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_each_limit_is_refused_by_name_under_a_memory_cap(tmp_path):
    paths = [tmp_path / f"{index}.yaml" for index in range(len(PAST_A_LIMIT))]
    for path, (_, text) in zip(paths, PAST_A_LIMIT, strict=True):
        path.write_text(text)
    command = [sys.executable, "-c", CAPPED_CHECK, *paths]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    for (limit, _), line in zip(PAST_A_LIMIT, lines, strict=True):
        (cause,) = json.loads(line)
        assert f"{limit} limit" in cause


def test_content_at_each_limit_loads():
    deepest = "{repeat: 1, do: " * (limits.NESTING_DEPTH - 4) + "{draw: 1}"
    deepest += "}" * (limits.NESTING_DEPTH - 4)
    assert len(gcs.loads(deck(limits.DECK_SIZE), bare=True).decks["all"]) == limits.DECK_SIZE
    crowd = gcs.loads(lineup(limits.LINEUP_SIZE), bare=True).encounters["e"].enemies
    assert len(crowd) == limits.LINEUP_SIZE
    assert "a" in gcs.loads(expression(limits.EXPRESSION_LENGTH), bare=True).cards
    assert "a" in gcs.loads(f"cards: {{a: {{cost: 1, do: {deepest}}}}}", bare=True).cards
