import random

import pytest

from gcs.text.graph_outline import OutlineEdge, OutlineNode, draw, outline


def test_a_graph_is_drawn_with_lanes_for_its_back_edges():
    nodes = [
        OutlineNode(
            "mood", "branch", (OutlineEdge("bolt", "if hp < 10"), OutlineEdge("peck", "otherwise"))
        ),
        OutlineNode("bolt", "move", (OutlineEdge("mood", "then"),), "Flees."),
        OutlineNode("peck", "move", (OutlineEdge("peck", "then"),)),
        OutlineNode("wail", "move", (OutlineEdge("resume", "then"),)),
    ]
    assert draw(nodes, "mood", [OutlineEdge("wail", "if alone")]) == [
        "   ! interrupts",
        "   ╰─ if alone",
        "      ● wail",
        "      ╰─ then → resume",
        "╭▶ ◆ mood",
        "│  ├─ if hp < 10",
        "│  │  ● bolt  Flees.",
        "╰╴ │  ╰─ then → mood",
        "   ╰─ otherwise",
        "╭▶    ● peck",
        "╰╴    ╰─ then → peck",
    ]


@pytest.mark.parametrize("seed", range(20))
def test_every_node_and_edge_has_one_row_that_says_where_it_leads(seed):
    rng = random.Random(seed)
    ids = [f"n{number}" for number in range(rng.randint(1, 30))]
    nodes = [
        OutlineNode(id, "branch", tuple(map(OutlineEdge, rng.choices(ids, k=rng.randint(1, 4)))))
        for id in ids
    ]
    rows = outline(nodes, ids[0])
    wanted = {(node.id, edge) for node in nodes for edge in (None, *range(len(node.edges)))}
    assert len(rows) == len(wanted)
    assert {(row.node.id, row.edge) for row in rows} == wanted
    for at, row in enumerate(rows):
        if row.edge is not None:
            leads_to = row.label.removeprefix("→ ") if row.jumps else rows[at + 1].node.id
            assert leads_to == row.node.edges[row.edge].goto


def test_a_long_rotation_stays_narrow():
    nodes = [
        OutlineNode(str(at), "move", (OutlineEdge(str((at + 1) % 3000)),)) for at in range(3000)
    ]
    assert max(map(len, draw(nodes, "0"))) < 12
