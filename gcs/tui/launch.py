"""Runs the game in this terminal, with the player's settings, and says how it ended."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gcs.base.crash import crash_report
from gcs.base.folders import home
from gcs.content.diagnostics import ContentError
from gcs.journal.crash_notes import note_journal
from gcs.tui.app import GameApp
from gcs.tui.lobby import Lobby
from gcs.tui.settings import Settings

if TYPE_CHECKING:
    from gcs.duel.table import Table
    from gcs.journal import Session


def launch(
    session: Session | None,
    lobby: Lobby | None = None,
    dev: bool = False,
    make_app: Callable[..., GameApp] = GameApp,
) -> None:
    """With no session, it opens on the title screen. A crash ends with exit status 1."""
    app = make_app(session, Settings.load(home() / "settings.json"), lobby, dev)
    # A command makes thousands of short-lived objects, and would set off several collections.
    gc.set_threshold(20_000)
    try:
        with suppress(KeyboardInterrupt):
            app.run()
    finally:
        if app.playing is not None:
            app.playing.close()
    for warning in app.playing.take_warnings() if app.playing else ():
        print(f"gcs: {warning}", file=sys.stderr)
    if app.fault is not None:
        note_journal(app.fault, app.playing)
        if isinstance(app.fault, ContentError):
            raise app.fault
        sys.exit(crash_report(app.fault))


def launch_duel(table: Table) -> None:
    launch(table.session, make_app=partial(GameApp, table=table))
