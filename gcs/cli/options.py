"""Options that several commands share, and loading the content that they name."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, NamedTuple

import typer

from gcs.base.errors import UserError
from gcs.base.garbage_collection import collector_paused

if TYPE_CHECKING:
    from gcs.model.content import Content

Paths = Annotated[
    list[Path] | None,
    typer.Argument(help="Files or folders, each a layer over the last.", metavar="PATH"),
]
ContentPaths = Annotated[
    list[Path] | None,
    typer.Option(
        "--content", metavar="PATH", help="A file or folder to lay over the content. Repeatable."
    ),
]
Bare = Annotated[bool, typer.Option("--bare", help="Leave out the bundled content.")]
AlwaysBare = Annotated[bool, typer.Option("--bare", hidden=True)]
"""Every command takes `--bare`, even one that loads no bundled content anyway."""
Plugins = Annotated[
    list[str] | None,
    typer.Option(
        "--plugin", metavar="MODULE", help="A Python module or file of extra steps. Repeatable."
    ),
]
Watch = Annotated[bool, typer.Option("--watch", help="Start again whenever the content is saved.")]
Rules = Annotated[
    str, typer.Option("--rules", metavar="ID", help="A duel's rule set: sorcery or standard.")
]
CollectionFile = Annotated[
    Path | None,
    typer.Option("--collection", metavar="FILE", help="In place of the one in your data folder."),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Decides every roll. Defaults to a new one.")
]
Hero = Annotated[
    str | None,
    typer.Option(metavar="ID", help="A unit with a deck. Defaults to the campaign's first."),
]
Modifiers = Annotated[
    list[str] | None,
    typer.Option("--modifier", metavar="ID", help="A modifier for the run. Repeatable."),
]
Level = Annotated[
    int,
    typer.Option(metavar="N", min=0, help="The campaign's level: its first N sets of modifiers."),
]
JournalFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write the journal here, not in your data folder."),
]
Resume = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Continue the game in this journal.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


_BOT_NAMES: Final = ("random", "greedy", "search")
"""Listed here so that `--help` does not wait for the engine to be imported."""


def bot_option(who: str, *flags: str) -> Any:
    forms = f"{', '.join(_BOT_NAMES)}, or MODULE:CLASS for your own"

    def checked(name: str | None) -> str | None:
        if name is not None and name not in _BOT_NAMES and ":" not in name:
            raise typer.BadParameter(f"'{name}' is not one of {forms}")
        return name

    return typer.Option(
        *flags,
        metavar="BOT",
        help=f"{who}: {forms}.",
        callback=checked,
        autocompletion=lambda: list(_BOT_NAMES),
    )


class OwnGame(NamedTuple):
    """What a game's own command always plays."""

    paths: Sequence[Path]
    bare: bool
    plugins: Sequence[Any]


class CommandError(UserError):
    """Ends a command with its message on standard error, and exit status 1."""


def load_content(
    paths: Sequence[Path] | None, bare: bool, plugins: Sequence[str] | None = None
) -> Content:
    with collector_paused():
        from gcs.loading import load

        return load(*paths or (), bare=bare, plugins=plugins or ())


def print_warnings(warnings: Iterable[object]) -> None:
    for warning in warnings:
        print(warning, file=sys.stderr)


def default_run(content: Content) -> str:
    """What plays when no id is given: the author's own game, campaign or encounter, or ours."""
    from gcs.content import bundled
    from gcs.content.source import position_of

    folders = tuple(map(str, bundled.folders()))
    kinds = [list(content.library.campaigns), list(content.library.encounters)]
    own = [[id for id in ids if not position_of(id).file.startswith(folders)] for ids in kinds]
    games = [id for id in content.library.game if not position_of(id).file.startswith(folders)]
    written = content.library.game[games[0]] if games else None
    if content.game.campaign and ((written and written.campaign) or not any(own)):
        return content.game.campaign
    for ids in (*own, *kinds):
        if ids:
            newest = position_of(ids[-1]).file
            return str(next(id for id in ids if position_of(id).file == newest))
    raise CommandError("there is no campaign or encounter to play: give some with --content PATH")
