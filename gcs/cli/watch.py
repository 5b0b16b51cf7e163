"""`gcs play --watch`: play that starts again whenever the content is saved."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from threading import Lock, Thread

from rich.text import Text

from gcs.authoring.reloading import Reloader
from gcs.authoring.watching import Watcher
from gcs.cli.options import load_content
from gcs.controller import Controller
from gcs.journal import Session
from gcs.plain.game import PlainGame
from gcs.plain.run_style import RunStyle


def play_watched(
    session: Session,
    paths: Sequence[Path],
    bare: bool,
    plugins: Sequence[str] | None,
    plain: bool,
    dev: bool,
) -> None:
    load = partial(load_content, paths, bare, plugins)
    with Watcher(paths, bare) as watcher:
        if plain:
            WatchedPlainGame(session, watcher, Reloader(load), dev).play()
            return

        from gcs.tui.launch import launch
        from gcs.tui.watched import WatchedGameApp

        make_app = partial(WatchedGameApp, watcher, Reloader(load))
        launch(Controller(session), lambda: (session.run.content, session.header.id), dev, make_app)


class WatchedPlainGame(PlainGame):
    def __init__(self, session: Session, watcher: Watcher, reloader: Reloader, dev: bool) -> None:
        super().__init__(Controller(session), RunStyle(session.run.content, dev))
        self._dev = dev
        self._watcher = watcher
        self._reloader = reloader
        self._turn = Lock()

    def play(self) -> None:
        """Goes on past the end of the game, which the next save may change."""
        self.open()
        Thread(target=self._follow, daemon=True).start()
        try:
            while not self.has_quit and (line := self.read_line()) is not None:
                with self._turn:
                    self.obey(line)
        finally:
            with self._turn:
                self._watcher.stop()

    def _follow(self) -> None:
        while self._watcher.wait():
            with self._turn:
                session, headline, details = self._reloader.reload(self.controller.session)
                self.say([Text(f"\n{headline}", "green" if session else "red")])
                self.say([Text(details)] if details else [])
                if session is not None:
                    self.controller = Controller(session)
                    self.style = RunStyle(session.run.content, self._dev)
                    self.show_situation()
