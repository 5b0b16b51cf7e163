from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from gcs.cli.options import AlwaysBare, CommandError, Plugins


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A journal.", readable=False)],
    verify: Annotated[
        bool, typer.Option("--verify", help="Run it again, and name the first difference.")
    ] = False,
    plugin: Plugins = None,
    bare: AlwaysBare = False,
) -> None:
    """Print the story of a run from its journal.

    Example: gcs replay run.jsonl --verify
    """
    from gcs import journal
    from gcs.loading import vocabulary

    if not verify:
        # Read to the end first, so that a damaged file gives its message and no half story.
        print(*list(journal.transcript(journal.JournalFile(file))), sep="\n")
        return
    result = journal.verify(file, vocabulary(plugin or ()))
    if isinstance(result, journal.Difference):
        raise CommandError(f"{file} differs at {result}")
    print(f"{file}: run again, all {result} records agree")
