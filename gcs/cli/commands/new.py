from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from gcs.base.shell import gcs_command
from gcs.cli.options import AlwaysBare, CommandError, Plugins


def command(
    folder: Annotated[Path, typer.Argument(help="Where to write it.", metavar="DIR")],
    game: Annotated[
        bool, typer.Option("--game", help="Write a whole game, named after the folder.")
    ] = False,
    plugin: Plugins = None,
    bare: AlwaysBare = False,
) -> None:
    """Write a small mod, or a whole game, to start from. Nothing is ever overwritten.

    Example: gcs new my_mod
    """
    from gcs.authoring.scaffold import ENCOUNTER, write_game, write_starter
    from gcs.loading import load, vocabulary

    steps = vocabulary(plugin or ())
    try:
        if game:
            written = write_game(folder, steps)
        else:
            written = write_starter(folder, steps, load().library)
    except FileExistsError as error:
        raise CommandError(f"{error.filename} already exists, so nothing was written") from None
    except OSError as error:
        raise CommandError(f"cannot write to {folder}: {error.strerror}") from None
    for path in written:
        print(f"Wrote {path}")
    if game:
        print("\nPlay it: ", gcs_command("play", "--bare", "--content", folder))
        print("Test it: ", gcs_command("test", "--bare", folder))
        print("Share it:", gcs_command("export", "web", "site", "--bare", "--content", folder))
        return
    print("\nPlay it: ", gcs_command("play", ENCOUNTER, "--content", folder, "--watch"))
    print("Test it: ", gcs_command("test", folder))
