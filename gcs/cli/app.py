"""Finds the command that was asked for, and turns failures into messages and exit statuses."""

from __future__ import annotations

import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from gcs.base.errors import UserError
from gcs.cli import commands, streams

_HELP = """Roguelite card battles, where an enemy's intent cannot lie. Alone, it starts the game.

Example: gcs play short_harvest
"""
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


def run(arguments: Sequence[str]) -> None:
    """Always ends in `SystemExit`."""
    words = list(arguments)
    completing = "_GCS_COMPLETE" in os.environ
    if not completing and (not words or (words[0].startswith("-") and words[0] not in _OWN_FLAGS)):
        words.insert(0, "play")
    streams.prepare()
    try:
        try:
            build_app(words[0] if words else "")(words, prog_name="gcs")
        finally:
            streams.flush()
    except BrokenPipeError:
        sys.exit(1)
    except Exception as error:
        print(_error_message(error), file=sys.stderr)
        sys.exit(1)


def _error_message(error: Exception) -> str:
    from gcs.base.crash import crash_report, with_notes
    from gcs.content.diagnostics import ContentError

    match error:
        case UserError():
            return f"gcs: {error}"
        case ContentError():
            return with_notes(str(error), error)
        case OSError(strerror=str(cause), filename=file):
            return with_notes(f"gcs: {file}: {cause}" if file else f"gcs: {cause}", error)
    return crash_report(error)
