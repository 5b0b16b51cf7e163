"""Each mistake gives one fault, at its place, with its cause and its fix."""

import pytest

import gcs

KIT = """
statuses:
  poison: {kind: debuff}
"""


def faults(text, **options):
    with pytest.raises(gcs.ContentError) as caught:
        gcs.loads(text, bare=True, **options)
    return caught.value.diagnostics


def card(*lines):
    return "cards:\n  jab:\n    cost: 1\n    target: enemy\n" + indented(lines, 4) + KIT


def unit(*lines):
    return "units:\n  crow:\n" + indented(lines, 4) + KIT


def graph(*lines):
    return "flowgraphs:\n  crow:\n    nodes:\n      rake: {do: [], next: pick}\n" + indented(
        lines, 6
    )


def status(*lines):
    return "statuses:\n  rust:\n    kind: debuff\n" + indented(lines, 4)


def indented(lines, depth):
    return "".join(f"{' ' * depth}{line}\n" for line in lines)


# The text, what the caret points at, and words of the cause and of the fix.
MISTAKES = [
    (card("values: {power: 6}", "do: [atack: power]"), "atack", "unknown step", "'attack'"),
    (card("do: [block: 5]"), "block", "unknown step", "'armor'"),
    (card("do: [mymod.scry: 5]"), "mymod", "unknown step", "--plugin"),
    (card("do: [{attack: 1, tims: 2}]"), "tims", "no option", "'times'"),
    (card("do: [attack: self.status.posion]"), "self", "unknown status 'posion'", "'poison'"),
    (card("values: {power: 6}", "do: [attack: powr]"), "powr", "unknown name", "'power'"),
    (card("vaules: {power: 6}", "do: [attack: power]"), "vaules", "unknown field", "'values'"),
    (card("do: [add_card: poison]"), "poison", "id of a status", "jab"),
    (card("do: [add_card: jab+]"), "jab+", "no upgrade", "'upgrade'"),
    (card("rarity: comon"), "comon", "cannot be 'comon'", "'common'"),
    (card("do: [attack: 4, times: 3]"), "times", "braces are missing", "{attack: 4, times: 3}"),
    (card("do: [attack: 4, if: turn > 1]"), "if", "two steps", "{attack: 4, if: turn > 1}"),
    (card("do: [attack 4]"), "attack 4", "a verb with a value", "attack: ..."),
    (card("do: [{attack: roll(5, 8)}]"), "roll", "comma split", '"roll(5, 8)"'),
    (card("do: [attack: roll(5, 8), draw: 1]"), "roll", "comma split", '"roll(5, 8)"'),
    (card("do: [{attack: min(1, 2, 3), times: 2}]"), "min", "comma split", '"min(1, 2, 3)"'),
    (card("upgrade: {text: Hit, then run}"), "Hit", "comma split", '"Hit, then run"'),
    (card("do: [attack: 5-7]"), "5-7", "range or a subtraction", "roll(5, 7)"),
    (card("do: [attack: [5, 7]]"), "[5", "has a list", "roll(5, 7)"),
    (card("do:", "  - attack: 1,5"), "1,5", "comma in a number", "1.5"),
    (card("do: [attack: 1,5]"), "1,5", "comma in a number", "1.5"),
    (card("values: {power: 1,5}", "do: [attack: power]"), "1,5", "comma in a number", "1.5"),
    (card("do:", "  - draw: 1", "    if: turn = 3"), "turn", "'=' does not compare", "=="),
    (card("do:", "  - draw: 1", "    if: turn && energy"), "turn", "'&&'", "and"),
    (card("do:", "  - draw: 1", "    if: !self.alive"), "!", "starts with '!'", "not self.alive"),
    (card("do:", "  - draw: 1", "    if: 'attack' in target.intent.kinds"), "'", "quote", "quote"),
    (card("values: {power: 1}", "text: {power} damage"), "{power}", "starts with '{'", "quote"),
    (card("values: {power: 1}", "text: Deal {powr}"), "Deal", "'powr'", "'power'"),
    (card("do: [{attack: 1, armor: 2}]"), "armor", "two verbs", "its own '-'"),
    (card("cost: 2"), "cost: 2", "first at line 3", "remove"),
    (card("do: [attack: foes]"), "foes", "list of units", "count(foes)"),
    (card("do: [attack: \"__import__('os')\"]"), "__import__", "unknown function", "min"),
    (card("do: [attack: x]"), "x]", "no 'x'", "cost: x"),
    (card("values: {my-power: 1}", "do: [attack: my-power]"), "my-power", "named", "my_power"),
    ("cards:\n  jab: {cost: cheap}", "cheap", "'cost'", "or x"),
    ("cards:\n  jab: {cost: -1}", "-1", "from 0", "write 0"),
    ("cards:\n  jab: {cost: 1, do: [attack: 1]}", "attack", "needs 'to'", "target: enemy"),
    ("cards:\n  jab: {cost: 1, target: enemey, do: [attack: 1]}", "enemey", "target", "'enemy'"),
    ("cards:\n  jab: [cost: 1]", "[", "mapping of fields", "remove the '-'"),
    ("cards: [jab]\ndecks: {all: [jab]}", "[", "maps each id", "indented"),
    ("crads: {jab: {cost: 1}}\ndecks: {all: [jab]}", "crads", "unknown section", "'cards'"),
    ("jab: {cost: 1}\npoke: {cost: 1}", "jab", "mapping of sections", "'cards:'"),
    ("cards: {a: {cost: 1}}\ncards: {b: {cost: 1}}\ndecks: {d: [b]}", "cards", "twice", "remove"),
    ("format: 2", "2", "format", "upgrade"),
    (unit("hp: 5-7"), "5-7", "range or a subtraction", "[5, 7]"),
    (unit("hp: [7, 5]"), "[", "backwards", "[5, 7]"),
    (unit("name: Crow"), "name", "no 'hp'", "hp: 20"),
    (unit("hp: 5", "required: maybe"), "maybe", "true or false", "true or false"),
    (unit("hp: 5", "unit: crow"), "crow", "starts from itself", "remove"),
    (unit("hp: 5", "start: peck"), "peck", "no graph", "'graph'"),
    (unit("hp: 5", "moves: {peck: [atack: 1]}"), "atack", "unknown step", "'attack'"),
    (unit("hp: 5", "deck: jab") + "cards: {jab: {cost: 1}}", "jab", "id of a card", "[jab]"),
    ("statuses:\n  on-fire: {kind: debuff}", "on-fire", "named in an expression", "on_fire"),
    ("statuses:\n  class: {kind: debuff}", "class", "named in an expression", "my_class"),
    ("statuses:\n  rust: {decay: round_end}", "{", "no 'kind'", "buff, debuff or neutral"),
    (status("triggers: [{when: atacked, do: [heal: 1]}]"), "atacked", "event", "'attacked'"),
    (status("triggers: [{when: attacked, do: [damage: 1, to: foes]}]"), "to:", "braces", "to"),
    (status("hooks: {atack_taken: {add: 1}}"), "atack_taken", "unknown hook", "'attack_taken'"),
    (status("hooks: {attack_taken: {multiply: 1,5}}"), "1,5", "comma in a number", "1.5"),
    (status("hooks: {attack_taken: {times: 2}}"), "times", "unknown field", ""),
    (status("hooks: {attack_taken: {add: 'roll(1, 2)'}}"), "roll", "not allowed", "in a step"),
    (status("hooks: {can_act: {add: 1}}"), "{add", "takes 'deny'", "deny: true"),
    (graph("pick: {branch: [goto: rkae]}"), "rkae", "unknown node", "'rake'"),
    (graph("pick: {brnach: [goto: rake]}"), "brnach", "unknown field", "'branch'"),
    (graph("pick: {branch: [{if: min(1, turn) > 1, goto: rake}, rake]}"), "min", "comma", "quote"),
    (graph("pick: {branch: [{if: turn > 1, goto: rake}]}"), "{if", "last arm", "goto"),
    (graph("pick: {branch: [pick]}"), "{branch", "without reaching a move", "lead"),
    (graph("pick: {random: [{goto: rake, weight: 0}]}"), "{goto", "above 0", "raise"),
    (graph("pick: {do: [], next: resume}"), "resume", "only an interrupt", "'next'"),
    (graph("pick: {do: [], cycle: [rake]}"), "pick", "both 'do' and 'cycle'", "split"),
    ("encounters:\n  e: {enemies: [crwo]}\n" + unit("hp: 1"), "crwo", "unknown unit", "'crow'"),
    ("encounters:\n  e: {enemies: {hp: 1}, rules: {hand_max: -1}}", "-1", "at least 0", "0"),
]


@pytest.mark.parametrize(("text", "at", "cause", "fix"), MISTAKES, ids=lambda text: text[-24:])
def test_one_mistake_gives_one_fault(text, at, cause, fix):
    (fault,) = faults(text)
    _, line, column = fault.position
    assert fault.source_line == text.split("\n")[line - 1]
    assert fault.source_line[column - 1 :].startswith(at)
    assert cause in fault.cause
    assert fault.fix
    assert fix in fault.fix


def test_one_run_reports_every_fault():
    text = card("rarity: comon", "text: {power}", "do:", "  - atack: 1", "  - apply: posion")
    found = faults(text + "decks:\n  all: [jba]\n")
    assert [fault.position.line for fault in found] == [5, 6, 6, 8, 9, 14]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cards:\n  jab: *nowhere\n", "anchor"),
        ("cards:\n  a:\n    text: a: b\n  jab: {cots: 1}\n", "holds ': '"),
        ("cards:\n\tjab: {cost: 1}\n", "tab"),
        ("cards:\n  caf\xe9: {}\n  jab: {}", "not valid UTF-8"),
    ],
)
def test_ids_in_a_file_that_cannot_be_read_do_not_look_unknown(tmp_path, text, cause):
    (tmp_path / "a.yaml").write_text(text, encoding="cp1252")
    (tmp_path / "b.yaml").write_text("decks:\n  all: [jab, jab+, poke]\n")
    with pytest.raises(gcs.ContentError) as caught:
        gcs.load(tmp_path, bare=True)
    unreadable, unknown = caught.value.diagnostics
    assert cause in unreadable.cause
    assert unknown.cause == "unknown card 'poke'"


def test_an_id_may_repeat_across_layers_but_not_within_one(tmp_path):
    for name, cost in ("a", 1), ("b", 2):
        (tmp_path / f"{name}.yaml").write_text(f"cards: {{jab: {{cost: {cost}}}}}")
    content = gcs.load(tmp_path / "a.yaml", tmp_path / "b.yaml", bare=True)
    assert content.cards["jab"].cost == 2
    assert [one.severity for one in content.diagnostics] == ["note"]
    with pytest.raises(gcs.ContentError, match=r"b.yaml:1:9: .*twice.*a.yaml:1:9"):
        gcs.load(tmp_path, bare=True)


def test_a_long_line_is_clipped_round_the_caret():
    padding = ", ".join(f"c{n}: {{cost: 1}}" for n in range(300))
    (fault,) = faults(f"cards: {{{padding}, 矛: {{cots: 1}}, z{padding.replace(' c', ' d')}}}")
    _, quoted, caret, _ = str(fault).split("\n")
    assert len(quoted) < 120
    assert quoted[caret.index("^") - 1 :].startswith("cots")  # One character is two cells wide.


def test_hints_are_rationed_among_thousands_of_unknown_ids(monkeypatch):
    compared = []
    monkeypatch.setattr(
        "gcs.content.diagnostics.get_close_matches",
        lambda name, known, **_: compared.append(len(known)) or [],
    )
    cards = "".join(f"  c{n}: {{cost: 1, do: [add_card: d{n}]}}\n" for n in range(1500))
    assert len(faults(f"cards:\n{cards}")) == 1500
    assert 0 < sum(compared) <= 100_000


def encounter(*lines):
    return "encounters:\n  field:\n    enemies: [hp: 5]\n" + indented(lines, 4) + card()


def branch(*conditions):
    arms = (f"    - {{if: {one}, goto: rake}}" if one else "    - goto: rake" for one in conditions)
    return graph("pick:", "  branch:", *arms)


DOUBTS = [
    (graph("pick: {do: []}", "lost: {do: []}"), "lost", "cannot be reached"),
    (branch("", "turn > 1", ""), "{if", "always taken"),
    (branch("true", ""), "goto", "always taken"),
    (branch("1 > 2", ""), "{if", "never holds"),
    (branch("self.alive", "self.alive", ""), "{if", "so does 'self.alive'"),
    (branch("self.hp < 20", "self.hp <= 10", ""), "{if: self.hp <= 10", "so does"),
    (graph("pick: {random: [rake, {if: false, goto: rake}]}"), "{if", "never holds"),
    (card("values: {power: 6}", "do: [attack: 6]"), "power", "never used"),
    (card("text: Gain 5 armor.", "do: [armor: 5]"), "Gain", "always says 5"),
    (card("values: {n: 5}", "text: Heal 5.", "do: [{repeat: 2, do: [heal: n]}]"), "Heal", "says 5"),
    (card("tags: [exaust]"), "exaust", "no rules"),
    (card("text: Deal #1 damage"), "#1", "began a comment"),
    (card("do: [{draw: 1, if: this.tag.fire}]"), "this", "nothing has the tag"),
    ("cards:\n  jab: {do: [draw: 1]}", "{do", "no 'cost'"),
    (unit("hp: 9", "max_hp: 5"), "hp: 9", "below 'hp'"),
    (encounter("rewards: {cards: [jab, jab]}"), "{cards", "smaller than its offer"),
    (encounter("allies: [{hp: 5, moves: {bite: {armor: 1}}}]"), "{hp", "only enemies"),
]


@pytest.mark.parametrize(("text", "at", "cause"), DOUBTS, ids=lambda text: text[-24:])
def test_what_cannot_be_meant_is_a_warning(text, at, cause):
    warning, *others = gcs.loads(text, bare=True).diagnostics
    assert all(cause in other.cause for other in others)
    assert warning.severity == "warning"
    assert warning.source_line[warning.position.column - 1 :].startswith(at)
    assert cause in warning.cause


@pytest.mark.parametrize(
    "text",
    [
        branch("self.hp < 10", "self.hp < 20", "self.hp <= 20", "turn < 5", ""),
        graph("pick: {do: []}", "opener: {do: []}") + unit("hp: 1", "graph: crow", "start: opener"),
        card("values: {power: 6}", "upgrade: {do: [attack: power]}"),
        card("values: {power: 6}", "do: [attack: hand.sum(it.value.power)]"),
        card("text: Draw 2.", "do: [draw: 2]"),
        card("values: {n: 2}", "text: Gain {n} armor. Draw 2.", "do: [armor: n, draw: 2]"),
        "cards:\n  wound: {tags: unplayable}",
        encounter("rewards: {cards: [jab], offer: 1}"),
    ],
)
def test_what_can_be_meant_is_not(text):
    assert gcs.loads(text, bare=True).diagnostics == ()


def test_the_bundled_content_has_no_warnings():
    assert [str(one) for one in gcs.load().diagnostics] == []
