"""Finds the command that was asked for, and turns failures into messages and exit statuses."""

from __future__ import annotations

import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from gcs.cli import commands
from gcs.cli.options import Failure

_HELP = "Roguelite card battles, where an enemy's intent cannot lie. Alone, it starts the game."
_OWN_FLAGS = ("--help", "-h", "--version", "--install-completion", "--show-completion")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gcs {version('gcs')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    pass


def build_app(wanted: str = "") -> typer.Typer:
    """With the name of a command, only that one's module is imported."""
    app = typer.Typer(
        name="gcs",
        help=_HELP,
        callback=_root,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        command = import_module(f"{commands.__name__}.{name}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    from gcs.content.diagnostics import ContentError

    words = list(sys.argv[1:] if arguments is None else arguments)
    completing = "_GCS_COMPLETE" in os.environ
    if not completing and (not words or (words[0].startswith("-") and words[0] not in _OWN_FLAGS)):
        words.insert(0, "play")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # Content may be in any script, whatever the terminal can show.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        build_app(words[0] if words else "")(words, prog_name="gcs")
    except ContentError as error:
        _fail(str(error))
    except Failure as error:
        _fail(f"gcs: {error}")
    except Exception as error:
        from gcs.battle.content import UnknownId
        from gcs.duel.collection import CollectionError
        from gcs.journal import JournalError

        if not isinstance(error, UnknownId | JournalError | CollectionError):
            raise
        _fail(f"gcs: {error}")


def _fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(1)
