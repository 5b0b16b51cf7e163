"""A tiny game, and ways to play it."""

import json
from functools import cache
from pathlib import Path

import gcs
from gcs.api.internals import parse_line
from gcs.journal import Session
from gcs.journal.lines import with_checksum

YARD = Path(__file__).with_name("small_game.yaml")
EVERYTHING = Path(__file__).parents[1] / "content" / "mutating.yaml"
TO_THE_REWARD = ("play jab 1", "play jab 1", "end", "play jab 1", "play jab 1")


@cache
def content():
    return gcs.load(YARD, bare=True)


def new_run(id="yard", seed=1):
    return gcs.Run(content(), id, seed)


def play(session, *lines):
    for line in lines:
        session.send(parse_line(session.run, line))
    return session


def saved(path, *lines, id="yard"):
    with Session.journalled(new_run(id), path) as session:
        return play(session, *lines)


def rewrite(path, number, change):
    """Edit one line and give it a correct checksum. Line 0 is the header."""
    lines = path.read_bytes().splitlines(keepends=True)
    data = json.loads(lines[number])
    del data["crc"]
    change(data)
    lines[number] = with_checksum(data)
    path.write_bytes(b"".join(lines))
