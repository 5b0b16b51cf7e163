"""The game as an author runs it: it starts again whenever the content is saved."""

from __future__ import annotations

from typing import Any

from gcs.authoring.reloading import Reloader
from gcs.authoring.watching import Watcher
from gcs.journal import Session
from gcs.tui.app import GameApp
from gcs.tui.scenes.dialogs import Page
from gcs.tui.text import plain


class WatchedGameApp(GameApp):
    def __init__(self, watcher: Watcher, reloader: Reloader, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._watcher = watcher
        self._reloader = reloader
        self._news = ""
        self._details: Page | None = None

    def on_mount(self) -> None:
        self.meanwhile(self._watcher.wait, self._saved)

    def _saved(self, is_watching: bool) -> None:
        if not is_watching:
            return
        if self.playing is not None:
            self._reload(self.playing)
        self.meanwhile(self._watcher.wait, self._saved)

    def _reload(self, running: Session) -> None:
        session, headline, details = self._reloader.reload(running)
        # The Monitor would hide the news, and go on showing the run that has been replaced.
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.scenes = [scene for scene in self.scenes if scene is not self._details]
        self._forget(self._news)
        if session is None:
            lines = [plain(line) for line in [headline, "", *details.split("\n")]]
            self._details = Page(self, "Faults in the save", lines, "escape")
            self.open(self._details)
            return
        self.play(session)
        self._news = " ".join([headline, *details.split("\n")[:1]]).strip()
        self.warn(self._news)
