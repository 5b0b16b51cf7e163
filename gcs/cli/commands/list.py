from __future__ import annotations

import json
import shutil
import sys
from typing import Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Json, Plugins, load_content


def command(
    kind: Annotated[
        str | None, typer.Argument(help="One section, such as cards.", metavar="KIND")
    ] = None,
    paths: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """List what is loaded, with its rules text.

    Example: gcs list cards --content my_mod/
    """
    from rich.cells import cell_len, set_cell_size

    from gcs.authoring import browse
    from gcs.content.diagnostics import suggest
    from gcs.content.library import SECTIONS

    sections = list(SECTIONS)
    if kind is not None:
        sections = [one for one in SECTIONS if kind.lower() in (one, one[:-1], one[:-2])]
        if not sections:
            raise typer.BadParameter(f"unknown kind '{kind}': {suggest(kind, SECTIONS)}")
    content = load_content(paths, bare, plugin)
    if as_json:
        ids = browse.ids_by_section(content)
        print(json.dumps({section: ids[section] for section in sections}, indent=2))
        return
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for section in sections:
        entries = browse.entries(content, section)
        print(f"{section} ({len(entries)})")
        width = min(max((cell_len(entry.id) for entry in entries), default=0), 30)
        for entry in entries:
            padding = " " * (width - cell_len(entry.id))
            line = f"  {entry.id}{padding}  {entry.summary}".replace("\n", " ").rstrip()
            print(line if cell_len(line) <= room else set_cell_size(line, room - 1) + "…")
