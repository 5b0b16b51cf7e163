from collections import Counter
from pathlib import Path

import pytest

import gcs
from gcs.authoring.analysis import analyse


def text_of(nodes):
    return f"""
    flowgraphs:
      g: {{nodes: {{{nodes}}}}}
    encounters:
      e: {{player: {{hp: 1}}, enemies: [{{hp: 1, graph: g}}]}}
    """


def analysed(nodes):
    graph = gcs.loads(text_of(nodes), bare=True).flowgraphs["g"]
    return analyse(graph, graph.start)


@pytest.mark.parametrize(
    ("nodes", "shares"),
    [
        ("r: {random: [{goto: a, weight: 3}, b]}, a: [], b: []", [3 / 4, 1 / 4]),
        ("r: {random: [{goto: a, max_repeats: 1}, b]}, a: [], b: []", [1 / 3, 2 / 3]),
        ("r: {random: [{goto: a, max_repeats: 1}]}, a: []", [1]),
        ("c: {cycle: [a, a, b]}, a: [], b: []", [2 / 3, 1 / 3]),
        ("a: {do: [], next: b}, b: {do: [], next: b}", [0, 1]),
    ],
)
def test_long_run_shares(nodes, shares):
    assert list(analysed(nodes).shares.values()) == pytest.approx(shares)


def test_shares_are_what_a_long_battle_shows():
    nodes = """c: {cycle: [r, r, a]}, a: [], b: {do: [], next: r}, d: [],
        r: {random: [{goto: a, weight: 5, max_repeats: 2}, {goto: b, max_repeats: 1}, d]}"""
    battle, moves = gcs.Battle(gcs.loads(text_of(nodes), bare=True), "e", seed=1), Counter()
    battle.on(gcs.events.MovePerformed, lambda event: moves.update([event.move]))
    battle.start()
    for _ in range(900):
        battle.end_player_turn()
    seen = {move: count / 900 for move, count in moves.items()}
    assert seen == pytest.approx(analysed(nodes).shares, abs=0.04)


@pytest.mark.parametrize(
    ("nodes", "why"),
    [
        ("d: {branch: [{if: turn > 2, goto: a}, a]}, a: []", "turn > 2"),
        ("r: {random: [a, b]}, a: {do: [], next: a}, b: {do: [], next: b}", "early roll"),
    ],
)
def test_no_shares_where_they_depend_on_the_battle(nodes, why):
    found = analysed(nodes)
    assert found.shares == {}
    assert why in found.no_shares


def test_the_drawing_and_its_report(cli):
    Path("g.yaml").write_text(text_of("a: [attack: 4], lost: []"))
    status, output = cli("graph", "g", "--content", "g.yaml", "--bare")
    assert status == 0
    for words in ("● a", "4 damage", "then → a", "Unreachable nodes: lost", "100.0%"):
        assert words in output
    assert cli("graph", "h", "--content", "g.yaml", "--bare")[0] == 1


def test_exports_keep_text_as_text(cli):
    Path("g.yaml").write_text(text_of(r"""end: {do: [], next: '"]<b>\N&'}, '"]<b>\N&': []"""))
    export = ("graph", "g", "--content", "g.yaml", "--bare", "--format")
    mermaid, dot = cli(*export, "mermaid")[1], cli(*export, "dot")[1]
    assert 'n0["end"]\n    n1["#34;#93;#60;b#62;#92;N#38;"]' in mermaid
    assert 'n0 -->|"then"| n1' in mermaid
    assert r'n1 [shape=box, label="\"]<b>\\N&amp;"];' in dot
    assert 'n1 -> n0 [label="then"];' in dot
