from __future__ import annotations

from typing import Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Plugins, load_content


def command(
    id: Annotated[str, typer.Argument(help="The id of anything that is loaded.", metavar="ID")],
    paths: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
) -> None:
    """Show one definition: its rules text, and where it is defined.

    Example: gcs show lantern_swing --content my_mod/
    """
    from gcs.authoring import browse

    content = load_content(paths, bare, plugin)
    for index, entry in enumerate(browse.find(content, content.id_for(id))):
        print("\n" * bool(index) + f"{entry.name} ({entry.id}, in {entry.section})")
        for line in filter(None, (entry.summary, entry.description)):
            print(f"  {line}")
        for label, text in {**entry.facts, "defined": str(entry.position)}.items():
            print(f"  {label + ':':<10}" + text.replace("\n", "\n" + " " * 12))
