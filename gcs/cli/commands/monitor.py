from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from gcs.base.shell import gcs_command
from gcs.cli.options import AlwaysBare, CommandError, Plugins
from gcs.cli.streams import lack_of_terminal


def command(
    journal: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE", help="A journal. Defaults to the newest in your data folder."
        ),
    ] = None,
    dev: Annotated[
        bool, typer.Option("--dev", help="Show a live run's draw order, and cheat in a fork.")
    ] = False,
    plugin: Plugins = None,
    bare: AlwaysBare = False,
) -> None:
    """Open a live or finished game in the Game Card Monitor.

    Example: gcs monitor
    """
    from gcs.journal import Session, latest, open_journal, scenario_text
    from gcs.loading import vocabulary

    steps = vocabulary(plugin or ())
    path = journal or latest()
    if path is None:
        raise CommandError(
            f"there is no journal yet: start a game with {gcs_command()}, or name a journal"
        )
    opened = open_journal(path)
    if lacking := lack_of_terminal():
        raise CommandError(
            f"the Monitor needs {lacking}. To read a journal as text, use {gcs_command('replay')}."
        )

    from gcs.base.looks import PLAIN_GAME
    from gcs.controller import Controller
    from gcs.game_files import GameFiles, bundled_game
    from gcs.tui import palette
    from gcs.tui.launch import launch
    from gcs.tui.settings import Settings
    from gcs_monitor import MonitorApp

    forks: list[Session] = []

    def fork(index: int) -> None:
        forks.append(Session.fork(opened, index, vocabulary=steps))
        monitor.exit()

    scenario = partial(scenario_text, opened, vocabulary=steps)
    chosen = Settings.load(GameFiles(opened.header.game).settings).theme
    names = sorted((palette.DARK, palette.LIGHT), key=lambda name: name != chosen)
    # A game's own palette is in its definitions, which the Monitor does not compile.
    game = PLAIN_GAME if opened.header.game else bundled_game()
    themes = tuple(palette.theme(name, game) for name in names)
    monitor = MonitorApp(opened, dev=dev, fork=fork, scenario=scenario, themes=themes)
    monitor.run()
    if monitor.fault is not None:
        raise monitor.fault
    for session in forks:
        with session:
            launch(Controller(session), dev=dev)
