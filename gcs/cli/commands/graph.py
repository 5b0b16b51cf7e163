from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Plugins, load_content


class Format(StrEnum):
    TEXT = "text"
    MERMAID = "mermaid"
    DOT = "dot"


def command(
    id: Annotated[str, typer.Argument(help="A FlowGraph, or a unit that has one.", metavar="ID")],
    format: Annotated[
        Format, typer.Option(help="Draw it here, or export it.", case_sensitive=False)
    ] = Format.TEXT,
    paths: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """Draw a FlowGraph, with the long-run share of each move.

    Example: gcs graph cellar_moth --content my_mod/ --format mermaid
    """
    from gcs.authoring import graphs

    content = load_content(paths, bare, plugin)
    id = content.id_for(id)
    graph, start = graphs.find_graph(content, id)
    if format is not Format.TEXT:
        export = graphs.mermaid if format is Format.MERMAID else graphs.dot
        print(*export(content, graph, start), sep="\n")
        return

    from gcs.authoring.analysis import analyse

    units = (unit for unit in content.units.values() if unit.graph == graph.key)
    found = analyse(graph, start, (graph.start, *(unit.start for unit in units if unit.start)))
    name = graph.name if id == graph.key else content.units[id].name
    print(f"{name} ({graph.definition.position}), starting at {start}\n")
    print(*graphs.draw(content, graph, start), sep="\n")
    print(f"\nUnreachable nodes: {', '.join(found.unreachable) or 'none'}")
    print(f"Loops without a move: {'; '.join(map(' → '.join, found.idle_loops)) or 'none'}")
    if found.no_shares:
        print(f"Long-run shares: none, as {found.no_shares}")
        return
    print("Long-run shares" + ", while no interrupt fires" * bool(graph.interrupts) + ":")
    width = max(map(len, found.shares))
    for move, share in found.shares.items():
        print(f"  {move:<{width}}  {share:6.1%}  {'█' * round(share * 30)}".rstrip())
