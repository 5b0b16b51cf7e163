"""Each fault in a campaign or an event is reported once, with its cause."""

import pytest

import gcs

BASE = """\
units: {me: {hp: 5}}
encounters: {field: {tags: [low], enemies: [hp: 1]}}
"""


def act(text):
    return f"campaigns: {{c: {{player: me, acts: [{text}]}}}}"


def option(text):
    return f"events: {{e: {{options: {{go: {text}}}}}}}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (act("floors: []"), "this act has no floors"),
        (act("floors: [[]]"), "this floor has no stops"),
        (act("floors: [shopp]"), "did you mean 'shop'?"),
        (act("floors: [elite]"), "this floor's elite has no 'elites' to draw from"),
        (act("floors: [battles: feild]"), "did you mean 'field'?"),
        (act("floors: [events: field]"), "that is the id of an encounter"),
        (act("floors: [battles: {tags: loww}]"), "did you mean 'low'?"),
        (act("floors: [battles: {tags: low, without: low}]"), "is tagged low without low"),
        (act("floors: [battles: {tags: low, without: lowe}]"), "no encounter has the tag 'lowe'"),
        (act("floors: [battles: {one_of: field, without: low}]"), "'without' needs 'tags'"),
        (act("floors: [battles: []]"), "this pool is empty"),
        (act("floors: [{stops: rest, battles: field}]"), "has 'battles', but no battle stop"),
        (act("floors: [{stops: [rest], width: 2}]"), "'width' must be from 1 to"),
        (act("floors: [[rest, rest, rest, rest, rest, rest]]"), "at most 5 stops"),
        (act("{floors: [rest], heal: 150}"), "100"),
        ("campaigns: {c: {acts: [floors: [rest]]}}", "has no 'player'"),
        ("campaigns: {c: {player: me}}", "this campaign has no encounters"),
        ("campaigns: {c: {heroes: {mee: []}, encounters: field}}", "did you mean 'me'?"),
        ("campaigns: {c: {heroes: {me: pol}, encounters: field}}", "unknown deck 'pol'"),
        ("campaigns: {c: {player: me, relics: x, encounters: field}}", "unknown relic 'x'"),
        ("campaigns: {c: {player: me, encounters: field, acts: [floors: rest]}}", "not both"),
        ("campaigns: {c: {player: me, encounters: field, rest: {heal: 5}}}", "without 'acts'"),
        (option("{if: gold > 1}"), "unable to leave this event"),
        (option("{next: e}"), "unable to leave this event"),
        (option("{next: f}"), "unknown event 'f'"),
        (option("[gain_relic: x]"), "unknown relic 'x'"),
        (option("[attack: 3]"), "there is no target in an event"),
        (option("[upgrade: 1]"), "add 'lasts: run'"),
        (option("[{if: gold > 1, then: [armor: 1]}]"), "'armor' does nothing that outlasts"),
        ("events: {field: {options: {go: []}}}", "is also a campaign or an encounter"),
    ],
)
def test_a_fault_is_reported_once(text, words):
    try:
        diagnostics = gcs.loads(BASE + text, bare=True).diagnostics
    except gcs.ContentError as error:
        diagnostics = error.diagnostics
    (diagnostic,) = diagnostics
    assert words in str(diagnostic)
    assert diagnostic.position.line == 3
