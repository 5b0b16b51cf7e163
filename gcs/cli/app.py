"""Finds the command that was asked for, and turns failures into messages and exit statuses."""

from __future__ import annotations

import os
import pkgutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import Annotated, Any

import typer

from gcs.base.errors import UserError
from gcs.base.shell import gcs_command
from gcs.cli import commands, streams
from gcs.cli.options import OwnGame

_HELP = """Roguelite card battles, where an enemy's intent cannot lie. Alone, it starts the game.

Example: gcs play short_harvest
"""
_COMPLETION_FLAGS = ("--install-completion", "--show-completion")
_OWN_FLAGS = ("--help", "-h", "--version", *_COMPLETION_FLAGS)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from gcs.base.build import is_compiled

        print(f"gcs {version('gcs')}\n{'compiled' if is_compiled() else 'pure Python'} build")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            help="Show the version and build.",
            callback=_show_version,
            is_eager=True,
        ),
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


def run(arguments: Sequence[str] | None = None) -> None:
    """With no arguments it reads the process's own. Always ends in `SystemExit`."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    completing = "_GCS_COMPLETE" in os.environ
    if not completing and (not words or (words[0].startswith("-") and words[0] not in _OWN_FLAGS)):
        words.insert(0, "play")
    if arguments is None:
        # Windows leaves wildcards to the program, and Typer expands only what it reads itself.
        sys.argv[1:] = words
    # Completion is registered under the program's own name.
    program = "gcs" if completing or words[0] in _COMPLETION_FLAGS else gcs_command()
    with _reporting_errors():
        command = typer.main.get_command(build_app(words[0] if words else ""))
        _spell_examples(command, program)
        command(None if arguments is None else words, prog_name=program)


def run_game(game: OwnGame) -> None:
    """`gcs play`, under the name of the program that was started. Always ends in `SystemExit`."""
    with _reporting_errors():
        from gcs.cli.commands import play

        app = typer.Typer(
            add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
        )
        settings = {"help_option_names": ["--help", "-h"]}
        app.command(help="Play the game.", context_settings=settings)(play.command)
        command: Any = typer.main.get_command(app)
        for option in command.params:
            option.hidden = option.name in ("bare", "plugin")
        command(obj=game)


@contextmanager
def _reporting_errors() -> Iterator[None]:
    streams.prepare()
    try:
        try:
            yield
        finally:
            streams.flush()
    except Exception as error:
        if not streams.is_closed_pipe(error):
            print(_error_message(error), file=sys.stderr)
        sys.exit(1)


def _spell_examples(command: Any, program: str) -> None:
    command.help = command.help and command.help.replace("Example: gcs", f"Example: {program}")
    for subcommand in getattr(command, "commands", {}).values():
        _spell_examples(subcommand, program)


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
