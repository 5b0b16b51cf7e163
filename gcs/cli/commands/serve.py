from __future__ import annotations

import json
import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Plugins, load_content


def command(
    content: ContentPaths = None,
    bare: Bare = False,
    plugin: Plugins = None,
    schema: Annotated[
        bool, typer.Option("--schema", help="Print the protocol's OpenRPC document, and stop.")
    ] = False,
) -> None:
    """Play games for another program: JSON-RPC on standard input and output.

    Example: gcs serve --content my_mod/
    """
    from gcs.protocol.server import serve
    from gcs.protocol.signatures import openrpc_document

    if schema:
        print(json.dumps(openrpc_document(), indent=1))
        return
    replies = sys.stdout.buffer
    # What a plugin prints would break the stream.
    with redirect_stdout(sys.stderr):
        serve(load_content(content, bare, plugin), sys.stdin.buffer, replies)
