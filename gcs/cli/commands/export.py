from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Plugins, default_run, load_content

command = typer.Typer(
    help="Write a game out for others to play.\n\nExample: gcs export web site --serve",
    no_args_is_help=True,
)


@command.command()
def web(
    folder: Annotated[Path, typer.Argument(help="Where to write the site.", metavar="OUT")],
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Then serve it to this machine, until Ctrl+C.")
    ] = False,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="For --serve. 0 is any free one.")
    ] = 8000,
) -> None:
    """Write the game as a static site. It needs Node.js, and the network the first time.

    Example: gcs export web site --bare --content my_game/
    """

    from gcs.export.preview import preview_server
    from gcs.export.web import export_web

    loaded = load_content(content, bare, plugin)
    first = default_run(loaded)
    size = export_web(loaded, first, plugin or (), folder, lambda line: print(line, flush=True))
    print(f"Wrote {loaded.game.title} to {folder} ({size / 1e6:.1f} MB)", flush=True)
    if serve:
        with preview_server(folder, port) as server:
            print(f"Play it at http://127.0.0.1:{server.server_port}/", flush=True)
            server.serve_forever()
