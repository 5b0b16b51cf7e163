"""The first release saved a paused event as its answers alone, and such a save still resumes.

`paused_event.jsonl` was written by that release. Its one option loses HP, removes a card, gains
gold, removes another card and gains more gold. It stops at the second removal.
"""

import shutil
from pathlib import Path

import pytest

from gcs.api.internals import parse_line
from gcs.journal import Session, open_journal


@pytest.fixture
def path(tmp_path):
    return shutil.copy(Path(__file__).with_name("paused_event.jsonl"), tmp_path)


def test_it_resumes_at_the_open_choice_and_ends_as_it_did_in_the_first_release(path):
    assert "paused" not in open_journal(path).records[-1].state
    with Session.resume(path) as session:
        run = session.run
        # The steps before the choice have run.
        assert (run.stage, run.hp, run.gold) == ("event", 14, 905)
        assert [item.name for item in run.menu.items] == ["Cut", "Hum"]
        session.send(parse_line(run, "choose hum"))
    with Session.resume(path) as session:
        run = session.run
        assert (run.hp, run.gold, [card.id for card in run.deck]) == (14, 1144, ["cut"])
        assert [item.kind for item in run.menu.items] == ["leave"]


def test_played_on_from_its_first_choice_it_stores_the_paused_steps(path, tmp_path):
    with Session.fork(open_journal(path), 1, tmp_path / "fork") as session:
        assert "paused" in session.send(parse_line(session.run, "choose duck")).state
    with Session.resume(tmp_path / "fork") as session:
        session.send(parse_line(session.run, "choose hum"))
        assert (session.run.hp, session.run.gold) == (14, 1144)
