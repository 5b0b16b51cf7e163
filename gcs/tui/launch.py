"""Runs the game in this terminal, with the player's settings, and says how it ended."""

from __future__ import annotations

import shlex
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gcs.content.diagnostics import ContentError
from gcs.home import home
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
    try:
        with suppress(KeyboardInterrupt):
            app.run()
    finally:
        if app.playing is not None:
            app.playing.close()
    for warning in app.playing.take_warnings() if app.playing else ():
        print(f"gcs: {warning}", file=sys.stderr)
    if isinstance(app.fault, ContentError):
        raise app.fault
    if app.fault is not None:
        sys.exit(crash_report(app.fault, app.playing))


def launch_duel(table: Table) -> None:
    launch(table.session, make_app=partial(GameApp, table=table))


def crash_report(fault: Exception, session: Session | None) -> str:
    lines = [f"gcs: the game stopped on a fault of its own: {type(fault).__name__}: {fault}"]
    details, log = "".join(traceback.format_exception(fault)), home() / "crash.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_text(details, encoding="utf-8", errors="replace")
        lines.append(f"The details are in {log}")
    except OSError:
        lines.insert(0, details)
    if session is not None and session.path is not None and session.is_saved:
        path = shlex.quote(str(session.path))
        lines.append(f"Your run is kept. Continue it with: gcs play --resume {path}")
    return "\n".join(lines)
