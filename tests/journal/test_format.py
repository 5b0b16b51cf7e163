"""The format only grows. After adding to it, run this file to bring format.json up to date."""

import json
from dataclasses import MISSING, dataclass, is_dataclass
from pathlib import Path
from typing import get_args

from yard import rewrite, saved

from gcs.events import Event
from gcs.journal import Catalogue, Header, Record, Session, open_journal
from gcs.journal.codec import Codec, event_kinds, fields_of
from gcs.run.saving import SavedRun

PINNED = Path(__file__).with_name("format.json")


def layouts():
    """Every class that a journal can hold, with its fields."""
    found, hints = {}, [Header, Catalogue, Record, SavedRun, *event_kinds()]
    while hints:
        hint = hints.pop()
        hints += get_args(hint)
        is_class = isinstance(hint, type) and (is_dataclass(hint) or hasattr(hint, "_fields"))
        if is_class and hint not in found:
            found[hint] = fields_of(hint)
            hints += [field.hint for field in found[hint]]
    return found


def test_every_class_can_be_written_and_has_a_name_of_its_own():
    codec = Codec()
    assert all(codec._pair(kind) for kind in layouts())
    assert len({kind.__name__ for kind in layouts()}) == len(layouts())


def test_no_field_is_lost_or_moved_and_each_new_one_has_a_default():
    now = {kind.__name__: (kind, fields) for kind, fields in layouts().items()}
    for name, text in json.loads(PINNED.read_text()).items():
        (kind, fields), pinned = now[name], text.split()
        names = [field.name for field in fields]
        assert set(pinned) <= set(names) if is_dataclass(kind) else names[: len(pinned)] == pinned
        assert not [one.name for one in fields if one.name not in pinned and one.default is MISSING]


def test_unknown_fields_and_events_are_passed_over(tmp_path):
    def from_a_later_gcs(data):
        data["weather"] = data["state"]["battle"]["weather"] = "fog"
        data["events"].append({"is": "FogFell", "id": len(data["events"]), "depth": 3})

    saved(tmp_path / "run", "end")
    rewrite(tmp_path / "run", -1, from_a_later_gcs)
    assert type(open_journal(tmp_path / "run").records[-1].events[-1]) is Event
    with Session.resume(tmp_path / "run") as session:
        assert session.run.battle.turn_number == 2


def test_a_plugins_event_keeps_its_place_in_the_tree():
    @dataclass(frozen=True)
    class Scried(Event):
        cards: object

    codec = Codec()
    assert codec.read(Event, codec.write(Event, Scried(object(), id=2, cause=1))) == Event(
        id=2, cause=1
    )


def test_no_number_is_too_wide_for_another_languages_json(tmp_path):
    saved(tmp_path / "run", "end", "end", id="endless")
    numbers = []
    for line in (tmp_path / "run").read_text().splitlines():
        json.loads(line, parse_int=lambda text: numbers.append(int(text)))
    assert '"shuffle/0":"' in line
    assert max(numbers) < 2**53


if __name__ == "__main__":
    named = {kind.__name__: " ".join(one.name for one in all) for kind, all in layouts().items()}
    PINNED.write_text(json.dumps(named, indent=1, sort_keys=True) + "\n")
