"""The game as an author runs it: it starts again whenever the content is saved."""

from __future__ import annotations

from typing import Any

from textual.content import Content

from gcs.authoring.reloading import Reloader
from gcs.authoring.watching import Watcher
from gcs.controller import Controller
from gcs.tui.app import GameApp
from gcs.tui.dialogs.page import Page


class WatchedGameApp(GameApp):
    def __init__(self, watcher: Watcher, reloader: Reloader, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._watcher = watcher
        self._reloader = reloader

    def on_ready(self) -> None:
        self.in_background(self._watcher.wait, self._saved)

    def _saved(self, is_watching: bool) -> None:
        if not is_watching:
            return
        if self.playing is not None:
            self._reload(self.playing)
        self.in_background(self._watcher.wait, self._saved)

    def _reload(self, running: Controller) -> None:
        session, headline, details = self._reloader.reload(running.session)
        self.close_dialogs()
        self.clear_notifications()
        if session is None:
            self.open(Page("Faults in the save", [Content(f"{headline}\n\n{details}")]))
            return
        self.play(Controller(session))
        self.warn(" ".join([headline, *details.split("\n")[:1]]).strip())
