"""The format only grows. After adding to it, run this file to bring format.json up to date."""

import json
from dataclasses import MISSING, dataclass, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, NamedTuple, Union, get_args, get_origin

import pytest
from small_game import EVERYTHING, rewrite, saved

import gcs
from gcs.engine.triggers import ENGINE_CODE
from gcs.engine.turns import PHASE_TABLE
from gcs.events import Event
from gcs.journal import Catalogue, Header, Record, Session, open_journal
from gcs.journal.stored_names import JOURNAL_CLASSES, journal_codec
from gcs.model.entities import TALLIES, ZONES
from gcs.saving.battles import ENTRIES
from gcs.saving.codec import Codec
from gcs.saving.layouts import StoredAs, stored_fields
from gcs.saving.runs import SavedGame

PINNED = Path(__file__).with_name("format.json")
EVENTS = [getattr(gcs.events, name) for name in gcs.events.__all__]
CODEC = journal_codec()


def layouts():
    """Every class that a journal can hold, with its fields."""
    found, hints = {}, [Header, Catalogue, Record, SavedGame, *EVENTS]
    while hints:
        hint = hints.pop()
        hints += get_args(hint)
        is_class = isinstance(hint, type) and (is_dataclass(hint) or hasattr(hint, "_fields"))
        if is_class and hint not in found:
            found[hint] = stored_fields(hint, JOURNAL_CLASSES[hint])
            hints += [field.hint for field in found[hint]]
    return found


def test_every_class_can_be_written_and_has_a_name_of_its_own():
    assert all(CODEC.encoder.writer(kind) and CODEC.decoder.reader(kind) for kind in layouts())
    assert layouts().keys() == JOURNAL_CLASSES.keys()
    assert len({stored.name for stored in JOURNAL_CLASSES.values()}) == len(layouts())


def test_a_class_is_stored_alike_after_it_and_its_fields_are_renamed_and_reordered():
    class Corner(NamedTuple):
        down: int
        across: int

    @dataclass(frozen=True)
    class Went(Event):
        whither: Corner

    codec = Codec(
        {
            Event: JOURNAL_CLASSES[Event],
            Went: StoredAs("Moved", "id cause origin to:whither"),
            Corner: StoredAs("Point", "x:across y:down"),
        }
    )
    event = Went(Corner(down=2, across=1))
    assert codec.write(Event, event) == {"is": "Moved", "to": [1, 2]}
    assert codec.read(Event, {"is": "Moved", "to": [1, 2]}) == event
    with pytest.raises(TypeError, match="down"):
        Codec({Corner: StoredAs("Point", "x:across")}).write(Corner, event.whither)


def test_every_entry_of_the_phase_table_has_a_stored_name():
    assert {entry for row in PHASE_TABLE.values() for entry in row} <= set(ENTRIES.values())


def spelt(hint):
    """A type as the file has it, whatever Python calls it."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return "wide" if "wide" in parts else spelt(parts[0])
    if origin is Literal or (isinstance(hint, type) and issubclass(hint, Enum)):
        return " | ".join(map(repr, parts or [member.value for member in hint]))
    if origin in (Union, UnionType):
        return " | ".join(map(spelt, parts))
    if origin is not None:
        inside = ", ".join(map(spelt, parts))
        return f"[{inside}]" if origin is tuple else f"{{{inside}}}"
    if hint in JOURNAL_CLASSES:
        return JOURNAL_CLASSES[hint].name
    return "..." if hint is ... else "null" if hint is NoneType else hint.__name__


def described(field):
    if field.default is MISSING:
        return spelt(field.hint)
    return f"{spelt(field.hint)} = {json.dumps(CODEC.write(field.hint, field.default))}"


@cache
def the_format():
    shapes = {"objects": {}, "arrays": {}}
    for kind, fields in sorted(layouts().items(), key=lambda pair: spelt(pair[0])):
        shape = shapes["objects" if is_dataclass(kind) else "arrays"]
        shape[spelt(kind)] = {field.key: described(field) for field in fields}
    # A save also names parts of the engine and of steps, so those names are part of the format.
    content = gcs.load(EVERYTHING, bare=True)
    words = {
        "agenda": ENTRIES,
        "zones": ZONES,
        "tallies": TALLIES,
        **{
            f"labels of {path}": code.labels
            for path, code in sorted((ENGINE_CODE | content.codes).items())
        },
    }
    return shapes | {"words": {name: " ".join(all) for name, all in words.items()}}


@pytest.mark.parametrize("shape", ["objects", "arrays"])
def test_no_field_is_lost_moved_or_changed_and_each_new_one_has_a_default(shape):
    for name, pinned in json.loads(PINNED.read_text())[shape].items():
        fields = the_format()[shape][name]
        for field, then in pinned.items():
            # A value at its default is not written, so a new default would rewrite old files.
            (was, _, default), (now, _, new) = then.partition(" = "), fields[field].partition(" = ")
            assert set(was.split(" | ")) <= set(now.split(" | ")), (name, field)
            assert default in ("", new), (name, field)
        assert shape == "objects" or list(fields)[: len(pinned)] == list(pinned)
        assert not [one for one in fields if one not in pinned and " = " not in fields[one]]


def test_no_name_that_a_save_can_hold_is_lost():
    for name, words in json.loads(PINNED.read_text())["words"].items():
        assert set(words.split()) <= set(the_format()["words"][name].split()), name


def test_all_that_can_be_written_is_pinned():
    pinned = json.loads(PINNED.read_text())
    for shape in ("objects", "arrays"):
        assert pinned[shape] == the_format()[shape], "run: python tests/journal/test_format.py"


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

    assert CODEC.read(Event, CODEC.write(Event, Scried(object(), id=2, cause=1))) == Event(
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
    PINNED.write_text(json.dumps(the_format(), indent=1) + "\n")
