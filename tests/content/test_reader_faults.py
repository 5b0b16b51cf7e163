"""A file's first syntax error is reported at its place, with its cause and a fix that works."""

import random

import pytest
import yaml

from gcs.content import builder
from gcs.content.diagnostics import Report
from gcs.content.reader import read_text


@pytest.fixture(autouse=True, params=[builder.Parser, yaml.BaseLoader], ids=["default", "pure"])
def parser(request, monkeypatch):
    monkeypatch.setattr(builder, "Parser", request.param)


def read(text):
    report = Report()
    return read_text(text, "f", report), report.diagnostics


def card(body):
    """`body` starts at line 4, column 5."""
    return f"cards:\n  a:\n    cost: 1\n    {body}\n    rarity: rare\n  b:\n    text: it's fine\n"


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("if", "'attack' in tags", None),
        ("if", "'a' == b or b == 'c'", None),
        ("if", "!self.alive", "not self.alive"),
        ("text", "{power} damage", None),
        ("text", "{power}", None),
        ("text", "*Bold* move", None),
        ("text", "&c. and so on", None),
        ("text", "@you", None),
        ("text", "% of HP", None),
        ("text", "> 5 HP", None),
        ("text", "Choose: one", None),
        ("text", "Choose one:", None),
        ("text", '"Go", he said', None),
        ("name", "[/bold]", None),
        ("name", "[Boss] Rat", None),
        ("name", "*Star", None),
        ("name", "!Bang", None),
        ("name", "'Tis the season", None),
        ("name", "'It's here'", "It's here"),
        ("name", '"Open', "Open"),
    ],
)
def test_a_value_that_needs_quotes(key, typed, meant):
    _, (fault,) = read(card(f"{key}: {typed}"))
    assert fault.position == ("f", 4, 7 + len(key))
    (fixed,), faults = read(card(fault.fix[fault.fix.index(f"{key}: ") :]))
    assert (fixed["cards"]["a"][key], faults) == (meant or typed, ())


@pytest.mark.parametrize(
    ("body", "line", "column", "words"),
    [
        ("do: [{if: !self.alive, attack: 3}]", 4, 15, 'if: "not self.alive"'),
        ("do: [{if: 'a' in b, attack: 3}]", 4, 15, "starts with a quote"),
        ("tags: [a, b", 4, 11, "'[' is never closed"),
        ("tags: [a, b}", 4, 11, "add ']'"),
        ("tags: [a, b]]", 4, 17, "closes nothing"),
        ("tags: [a,, b]", 4, 14, "one comma between"),
        ("x: {name: Fan #1}", 4, 8, "'#' began a comment"),
        ("do:\n      - {attack: 4\n      - armor: 3", 5, 9, "'{' is never closed"),
        ("do: {attack: 4 times: 3}", 4, 18, "comma is missing"),
        ("do: attack: 6", 4, 9, "do: {attack: 6}"),
        ("do: - attack: 6", 4, 9, "a list cannot start"),
        ("do:\n      - attack: 4, times: 3", 5, 17, "{attack: 4, times: 3}"),
        ("do:\n      - attack: 4\n      times: 3", 6, 7, "indentation"),
        ("do:\n      - attack: 4\n      -armor: 3", 6, 7, "space is missing after '-'"),
        ("hp:1", 4, 5, "write hp: 1"),
        ("x:\n      hp:1\n      y: 2", 5, 7, "write hp: 1"),
        ("x: {text: Deal {n} damage}", 4, 15, '"Deal {n} damage"'),
        ("do:\n     - end\n      - a: 1", 6, 7, "indentation"),
        ("hp 1", 4, 5, "put ': ' after the key"),
        ("hp: 1\n      x: 2", 5, 7, "indentation"),
        ("hp: 1\n   x: 2", 5, 4, "indentation"),
        ("hp: 1\n\tx: 2", 5, 1, "tab"),
        ("cost: 2", 4, 5, "'cost' is given twice: here, and first at line 3, column 5"),
        ("<<: *base", 4, 9, "no anchor '&base'"),
        ("x: &base {}\n    <<: *bsae", 5, 9, "did you mean 'base'?"),
        ("<<: 3", 4, 5, "merges mappings"),
        ("[a]: 3", 4, 5, "a key must be a word"),
        ("x: !!python/object:os.system {}", 4, 8, "a tag"),
        ("hp: 1\n<<<<<<< ours", 5, 1, "merge conflict"),
        ("name: 'Tis\n    text: for the dogs'", 4, 11, "never closed"),
        ("text: |\n      a: b: c\n    x: @y", 6, 8, "'@'"),
        ('text: "a\n      b: c: d"\n    x: @y', 6, 8, "'@'"),
    ],
)
def test_one_mistake_gives_one_fault(body, line, column, words):
    _, (fault,) = read(card(body))
    assert (fault.severity, fault.position) == ("error", ("f", line, column))
    assert words in str(fault)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('{\n  "a": {\n    "b": 1\n    "c": 2\n  }\n}', 4, "comma"),
        ('{\n  "a": {\n    "b": "x"\n    "c": 2\n  }\n}', 4, "comma"),
        ('{\n  "a": {\n    "b": 1\n  }\n', 1, "never closed"),
    ],
)
def test_json_faults(text, line, words):
    documents, (fault,) = read(text)
    assert (documents, fault.position.line) == ([], line)
    assert words in str(fault)


def test_a_file_indented_with_tabs_is_one_fault():
    documents, (fault,) = read("cards:\n\ta:\n\t\tdo:\n\t\t\t- attack: 1\n")
    assert (documents, fault.position) == ([], ("f", 2, 1))
    assert "indented with a tab" in fault.cause


def test_a_bad_escape_is_named():
    _, (fault,) = read(card(r'text: "C:\dir"'))
    assert (fault.position.line, fault.fix) == (4, "double the backslash, or use single quotes")


@pytest.mark.parametrize("body", ["text: Deal #1 damage", "name: #1 Fan", "description: a # b"])
def test_a_comment_that_cuts_text_is_a_warning(body):
    _, (warning,) = read(card(body))
    assert (warning.severity, warning.position.column) == ("warning", 5 + body.index("#"))
    assert warning.fix.endswith('"' + body.split(": ")[1] + '"')


@pytest.mark.parametrize(
    "body", ["text: Deal 1  # tune", 'text: "#1" # ok', "hp: 1 #2", "name: C#"]
)
def test_a_plain_comment_is_not(body):
    assert read(card(body))[1] == ()


def test_an_anchor_that_swallows_a_word_is_a_warning():
    _, (warning,) = read(card("name: &Co Traders"))
    assert (warning.severity, warning.position.line) == ("warning", 4)
    assert read(card("name: &Co Traders\n    text: *Co"))[1] == ()


def test_only_the_first_syntax_error_is_reported():
    mistakes = ["text: a: b", "tags: [a", "if: !x", "\thp: 1", "hp 1", "  hp: 1"]
    for first in range(len(mistakes)):
        cards = (f"  c{n}:\n    cost: 1\n    {one}\n" for n, one in enumerate(mistakes[first:]))
        documents, faults = read("cards:\n" + "".join(cards))
        assert (documents, [fault.position.line for fault in faults]) == ([], [4])


def test_damaged_files_are_explained_and_never_raise():
    clean = card('x: &x {if: "a", do: [b: 1]}\n    y:\n      - <<: *x\n    text: |\n      c')
    chance = random.Random(1)
    for _ in range(600):
        text = clean
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            sign = chance.choice(["", *"\t\n :-,#'\"\\[]{}!&*?|%@"])
            text = text[:at] + sign + text[at + chance.randint(0, 1) :]
        documents, faults = read(text)
        assert documents or faults, text
        for fault in faults:
            assert fault.fix, text
            assert 1 <= fault.position.line <= text.count("\n") + 1, text
