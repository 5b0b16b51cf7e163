import pytest

import gcs
from gcs.api.internals import parse_line
from gcs.events import DamageDealt, Term
from gcs.journal import Session
from gcs.text.arithmetic import explain, running_totals
from gcs.text.narration import narrate

BRIDGE = """
statuses:
  exposed: {kind: debuff, hooks: {attack_taken: {multiply: 1.5}}}
  might: {kind: buff, hooks: {attack_dealt: {add: stacks}}}
cards:
  wait: {cost: 0}
units:
  ogre: {hp: 40, statuses: {might: 2}, moves: {club: [attack: 11]}}
  rook: {hp: 12, moves: {peck: [attack: 1]}}
encounters:
  bridge:
    player: {hp: 60, statuses: {exposed: 1}, deck: {wait: 20}}
    enemies: [ogre, rook, rook]
"""


@pytest.mark.parametrize(
    ("terms", "line"),
    [
        ([], ""),
        ([("base", 6, "6")], "6 base"),
        (
            [("base", 11), ("multiply", 1.5, "Exposed"), ("round", 16)],
            "11 base × 1.5 Exposed = 16",
        ),
        (
            [("base", 6), ("add", -2, "Frail"), ("multiply", 2, "Rage"), ("armor", 3)],
            "(6 base - 2 Frail) × 2 Rage - 3 armor = 5",
        ),
        ([("base", 100), ("multiply", 1.15, "Keen")], "100 base × 1.15 Keen = 115"),
        ([("base", 9), ("at_most", 1, "Ghostly")], "9 base, at most 1 (Ghostly) = 1"),
        ([("base", 1), ("add", -4, "Frail"), ("at_least", 0)], "1 base - 4 Frail, at least 0 = 0"),
    ],
)
def test_arithmetic_reads_left_to_right(terms, line):
    assert explain([Term(*term) for term in terms]) == line


def test_a_round_reads_as_a_log_whose_sums_are_the_engines():
    session = Session(gcs.Run(gcs.loads(BRIDGE, bare=True), "bridge", seed=1))
    session.send(parse_line(session.run, "end"))
    happened = session.records[-1].events
    assert list(filter(None, map(narrate, happened))) == [
        "Ogre uses Club.",
        "Ogre hits Hero for 19.",
        *["Rook uses Peck.", "Rook hits Hero for 1."] * 2,
        "Turn 2 begins.",
    ]
    hits = [event for event in happened if isinstance(event, DamageDealt)]
    assert [list(running_totals(hit.terms))[-1] for hit in hits] == [19, 1, 1]
