"""A journal with correct checksums and invalid values is read, or refused with a message.

Set GCS_FORGERIES to try more of them.
"""

import copy
import json
import os
import random
from contextlib import suppress

import pytest
from small_game import EVERYTHING, rewrite, saved

import gcs
from gcs.base.words import USUAL_WORDS
from gcs.cli.app import run as command_line
from gcs.journal import JournalError, Session, open_journal, transcript, verify
from gcs_monitor import panes
from gcs_monitor.battlefield import summary
from gcs_monitor.questions import questions
from gcs_monitor.selected_record import SelectedRecord
from gcs_monitor.tab_page import TreeCursor
from gcs_monitor.tabs import TABS

ROUNDS = int(os.environ.get("GCS_FORGERIES", "8"))
NUMBERS = (0, 1, 2, 7, -1, 999, 10**9, -(10**9), 10**15, 10**400)


def absurd(value, rng):
    """Mostly of the same type, because another is refused at once."""
    match value:
        case bool():
            return not value
        case int() | float():
            return rng.choice(NUMBERS)
        case str():
            return rng.choice(["", "nonesuch", "[/]", "hand", "crow", "dead", "9" * 400])
        case list():
            return rng.choice([[], value[:1], value[1:], value * 2, value[::-1]])
    return rng.choice([{}, None, 3, {"as_in": 0}, {"as_in": "x"}])


def forge(data, rng):
    """Each kind of place is as likely as any other, however many there are of it."""
    kinds, waiting = {}, [(data, ())]
    while waiting:
        node, path = waiting.pop()
        for key in node if isinstance(node, dict) else range(len(node)):
            inner = (*path, key if isinstance(key, str) else min(key, 2))
            kinds.setdefault(inner, []).append((node, key))
            if isinstance(node[key], dict | list) and key != "definitions":
                waiting.append((node[key], inner))
    path = rng.choice(list(kinds))
    holder, key = rng.choice(kinds[path])
    if isinstance(holder, dict) and rng.random() < 0.15:
        holder[rng.choice(["nonesuch", "77"])] = holder.pop(key)
        return path, "renamed"
    holder[key] = copy.deepcopy(absurd(holder[key], rng))
    return path, json.dumps(holder[key])[:60]


def look_at(path):
    journal = open_journal(path)
    moment = SelectedRecord(journal, len(journal.records) - 1)
    list(summary(moment)), questions(moment), panes.timeline(journal.records, moment.index, 80)
    for tab in TABS.values():
        for view in tab(moment, "").views or [""]:
            cursor = TreeCursor()
            cursor.set_page(page := tab(moment, view))
            list(panes.rows(cursor, 80, 30, "", USUAL_WORDS)), page.banner and page.banner(80)
            for row in page.rows:
                row.shown(), list(row.details())


def play_on(path):
    rng = random.Random(0)
    with Session.resume(path) as session:
        for _ in range(6):
            if not session.run.is_over:
                session.send(rng.choice(session.run.legal_actions()))


USES = {
    "replay": lambda path: list(transcript(open_journal(path))),
    "monitor": look_at,
    "verify": verify,
    "resume": play_on,
}


def played(id, path):
    rng = random.Random(1)
    with Session.journalled(gcs.Run(gcs.load(EVERYTHING, bare=True), id, 1), path) as session:
        while len(session.records) < 14 and not session.run.is_over:
            session.send(rng.choice(session.run.legal_actions()))
    return path.read_bytes().splitlines(keepends=True)


def forged(lines, path, rng):
    path.write_bytes(b"".join(lines[: rng.randrange(2, len(lines) + 1)]))
    told = []
    rewrite(path, rng.choice((0, *[-1] * 9)), lambda data: told.extend(forge(data, rng)))
    return told


@pytest.mark.parametrize("id", ["field", "bout", "journey"])
def test_absurd_values_are_read_or_refused(id, tmp_path):
    lines = played(id, tmp_path / "true")
    for seed in range(ROUNDS):
        told = forged(lines, tmp_path / "forged", random.Random(seed))
        for name, use in USES.items():
            try:
                with suppress(JournalError):
                    use(tmp_path / "forged")
            except Exception as error:
                error.add_note(f"Forgery {seed}, in {name}: {told}")
                raise


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


FORGERIES = {
    "larger than any game": lambda data: data["scene"].update(turn=10**400),
    "events are out of order": lambda data: data["events"][0].update(cause=1),
    "comes after it": lambda data: data["trail"].update(parent=1),
    "hero is not among": lambda data: data["scene"]["seats"][0].update(hero=77),
    "seats are not one": lambda data: data["scene"].update(seats=[]),
    "expected int": lambda data: data["scene"].update(turn=nested(500)),
}


@pytest.mark.parametrize("message", FORGERIES)
@pytest.mark.parametrize(
    "command", ["replay", "replay --verify", "play --plain --resume", "monitor"]
)
def test_the_commands_say_what_is_wrong(message, command, tmp_path, capsys):
    saved(tmp_path / "run", "end")
    rewrite(tmp_path / "run", -1, FORGERIES[message])
    with pytest.raises(SystemExit) as ending:
        command_line([*command.split(), str(tmp_path / "run")])
    assert ending.value.code == 1
    assert message in capsys.readouterr().err


def test_a_state_that_fails_only_in_play_is_named_as_damaged(tmp_path):
    def off_the_map(data):
        for stop in data["state"]["journey"][1]:
            stop[1] += 99

    run = gcs.Run(gcs.load(EVERYTHING, bare=True), "journey", 1)
    with Session.journalled(run, tmp_path / "run") as session:
        while len(session.records) == 1 or run.stage != "map":
            session.send(run.legal_actions()[-1])
    rewrite(tmp_path / "run", -1, off_the_map)
    with pytest.raises(JournalError, match="damaged"):
        play_on(tmp_path / "run")


def test_a_fault_of_the_rules_is_not_blamed_on_a_true_save(tmp_path, monkeypatch):
    saved(tmp_path / "run", "play jab 1")
    with Session.resume(tmp_path / "run") as session:
        monkeypatch.setattr(session.run, "apply", lambda command: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            session.send(gcs.EndTurn())
