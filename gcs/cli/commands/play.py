from __future__ import annotations

import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gcs.cli.options import Bare, ContentPaths, Failure, default_run, load_content

if TYPE_CHECKING:
    from gcs.journal import Session


def command(
    id: Annotated[
        str | None, typer.Argument(help="A campaign or an encounter. Defaults to the bundled run.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="Decides every roll. Defaults to a new one.")
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Play as lines of text.")] = False,
    journal: Annotated[
        Path | None, typer.Option(help="Write the journal here, not in your data folder.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(help="Continue the run in this journal.")] = None,
    dev: Annotated[
        bool, typer.Option("--dev", help="Allow cheats, and show the draw order in the Monitor.")
    ] = False,
    content: ContentPaths = None,
    bare: Bare = False,
) -> None:
    """Play a campaign, or one encounter.

    Example: gcs play threshing_field --seed 7
    """
    from gcs.journal import Session
    from gcs.run.run import Run

    if resume and (id or seed is not None or journal or content or bare):
        raise typer.BadParameter("a journal holds its own content and seed", param_hint="--resume")
    if resume is None:
        loaded = load_content(content, bare)
        run = Run(
            loaded, id or default_run(loaded), secrets.randbelow(10**6) if seed is None else seed
        )
    if not plain and not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Failure("the game needs a terminal. To play as lines of text, add --plain.")
    with Session.resume(resume) if resume else Session.journalled(run, journal) as session:
        _play(session, plain, dev)


def _play(session: Session, plain: bool, dev: bool) -> None:
    if plain:
        from gcs.cli.plain import PlainGame

        PlainGame(session, dev).play()
    else:
        from gcs.tui.app import GameApp

        GameApp(session).run()
