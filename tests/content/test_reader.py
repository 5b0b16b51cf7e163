"""Files as people save them read like clean ones, and limits are refused by name."""

import json

import pytest
import yaml

from gcs.content import builder, limits
from gcs.content.diagnostics import Report
from gcs.content.reader import read_file, read_text

CLEAN = "cards:\n  épée:\n    name: 剣 🗡\n    do: [attack: 6]\n"
CARD = {"cards": {"épée": {"name": "剣 🗡", "do": [{"attack": "6"}]}}}


@pytest.fixture(autouse=True, params=[builder.Parser, yaml.BaseLoader], ids=["default", "pure"])
def parser(request, monkeypatch):
    monkeypatch.setattr(builder, "Parser", request.param)


def read(text, name="f.yaml"):
    report = Report()
    documents = read_text(text, name, report)
    assert report.diagnostics == ()
    return documents


def refusal(text):
    report = Report()
    assert read_text(text, "f.yaml", report) == []
    (fault,) = report.diagnostics
    return fault


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, mark, encoding, line_end):
    path = tmp_path / "é.yaml"
    path.write_bytes((mark + CLEAN.rstrip().replace("\n", line_end)).encode(encoding))
    report = Report()
    documents = read_file(path, report)
    assert (documents, report.diagnostics) == ([CARD], ())
    assert documents[0]["cards"]["épée"]["name"].position == (str(path), 3, 11)


@pytest.mark.parametrize(
    ("data", "place", "cause"),
    [
        (b"a: 1\r\nname: caf\xe9\n", (2, 10), "0xE9 is not valid UTF-8"),
        (b"\xef\xbb\xbfname: caf\xe9", (1, 10), "0xE9 is not valid UTF-8"),
        ("\ufeffa: 1".encode("utf-16-le") + b"x", (1, 5), "not valid UTF-16-LE"),
        (b"\x89PNG\r\n\0\0\0", (1, 1), "0x89 is not valid UTF-8"),
        (b"GIF89a\0\0\0", (1, 1), "not UTF-8 text"),
    ],
)
def test_bad_bytes_name_the_encoding_and_place(tmp_path, data, place, cause):
    (tmp_path / "f.yaml").write_bytes(data)
    report = Report()
    assert read_file(tmp_path / "f.yaml", report) == []
    (fault,) = report.diagnostics
    assert fault.position[1:] == place
    assert cause in fault.cause


@pytest.mark.parametrize("layout", [{}, {"indent": "\t"}, {"separators": (",", ":")}])
def test_json(layout):
    assert read(json.dumps({**CARD, "units": None}, **layout), "f.JSON") == [
        {**CARD, "units": None}
    ]


def test_scalars_stay_strings():
    assert read("on: [no, null, 010, '', '~', ~, !!str 1]\ny:") == [
        {"on": ["no", "null", "010", "", "~", None, "1"], "y": None}
    ]


def test_empty_documents_are_left_out():
    assert read("") == read("# nothing\n") == []
    assert read("---\na: 1\n---\n---\nb: 2\n...\n") == [{"a": "1"}, {"b": "2"}]


def test_tabs_and_no_break_spaces_that_do_no_harm():
    text = "a:\tb\tc\n\t\n\t# note\nd:\n\xa0\xa0e:\xa0f\xa0g\n"
    assert read(text) == [{"a": "b c", "d": {"e": "f\xa0g"}}]


def test_a_position_is_where_the_text_starts():
    (top,) = read('a: x\nb: "x"\nc: &n x\nd: |\n\n  x\ne: [x]\n')
    assert [value.position[1:] for value in top.values()] == [
        (1, 4),
        (2, 5),
        (3, 7),
        (6, 3),
        (7, 4),
    ]
    assert [key.position.line for key in top] == [1, 2, 3, 4, 7]
    assert (top["a"].quoted, top["b"].quoted) == (False, True)


def test_own_keys_win_a_merge_and_then_the_earlier_source():
    (top,) = read("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}\nd: *a")
    assert top["c"] == {"x": "3", "y": "1", "z": "2"}
    assert top["d"] == {"x": "1", "y": "1"}


def test_text_cannot_steer_a_terminal():
    report = Report()
    text = 'a: \x1b[31mred\x07\nb: "\\e]0;title\\a\\e[2Jx\\ty\\nz\\u202e\\0"'
    assert read_text(text, "f", report) == [{"a": "red", "b": "x y\nz"}]
    assert all(line.isprintable() for line in report.sources["f"])


def chain(link, length):
    links = (f"a{n + 1}: &a{n + 1} {link.replace('*', f'*a{n}')}" for n in range(length))
    return "\n".join(["a0: &a0 {x: 1}", *links])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        pytest.param("#" * (limits.FILE_SIZE + 1), "file size limit", id="size"),
        pytest.param("[" * 10_000 + "]" * 10_000, "nesting depth limit", id="brackets"),
        pytest.param("- " * 10_000 + "x", "nesting depth limit", id="dashes"),
        pytest.param(chain("[*]", 100), "nesting depth limit", id="depth through aliases"),
        pytest.param(chain("[*, *, *, *]", 30), "alias expansion limit", id="aliases"),
        pytest.param(chain("{<<: [*, *, *, *]}", 30), "alias expansion limit", id="merges"),
        pytest.param(f"- &a {'x' * 50_000}" + "\n- *a" * 999, "alias expansion limit", id="text"),
        pytest.param("a: &a [*a]", "recursive", id="recursive alias"),
        pytest.param("a: &a {<<: *a}", "recursive", id="recursive merge"),
    ],
)
def test_limits_are_named(text, limit):
    assert limit in refusal(text).cause


def test_the_depth_limit_is_exact():
    deepest = "[" * limits.NESTING_DEPTH + "]" * limits.NESTING_DEPTH
    assert len(read(deepest)) == 1
    assert refusal(f"[{deepest}]").position.column == limits.NESTING_DEPTH + 1


def test_five_thousand_merged_cards_are_within_the_limits():
    base = "cards:\n  base: &base {cost: 1, tags: [a, b], do: [{attack: 4, times: 3}, armor: 2]}\n"
    (top,) = read(base + "".join(f"  c{n}: {{<<: *base}}\n" for n in range(5000)))
    assert top["cards"]["c4999"] == top["cards"]["base"]
