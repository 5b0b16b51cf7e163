"""Runs the game in this terminal, with the player's settings, and says how it ended."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from gcs.base.crash import crash_report
from gcs.base.looks import Game
from gcs.content.diagnostics import ContentError
from gcs.game_files import GameFiles, bundled_game
from gcs.tui.app import GameApp
from gcs.tui.settings import Settings

if TYPE_CHECKING:
    from gcs.controller import Controller
    from gcs.model.content import Content


def launch(
    controller: Controller | None,
    load: Callable[[], tuple[Content, str]] | None = None,
    dev: bool = False,
    make_app: Callable[..., GameApp] = GameApp,
    game: Game | None = None,
) -> None:
    """With no controller, it opens on the title screen of `game`. A crash has exit status 1."""
    if controller is None:
        game = game or bundled_game()
        files = GameFiles.of(game)
    else:
        files = GameFiles(controller.session.header.game)
    app = make_app(controller, Settings.load(files.settings), load, dev, game)
    # A command makes thousands of short-lived objects, and would set off several collections.
    gc.set_threshold(20_000)
    try:
        with suppress(KeyboardInterrupt):
            app.run()
    finally:
        gc.enable()
        session = app.playing.session if app.playing else None
        if session:
            session.close()
    for warning in session.take_warnings() if session else ():
        print(f"gcs: {warning}", file=sys.stderr)
    if app.fault is not None:
        # Imported here, because it brings the engine, which the title screen does not wait for.
        from gcs.journal.crash_notes import note_journal

        note_journal(app.fault, session)
        if isinstance(app.fault, ContentError):
            raise app.fault
        sys.exit(crash_report(app.fault))
