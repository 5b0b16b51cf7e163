"""The title screen, and the lists that open from it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from random import SystemRandom
from typing import TYPE_CHECKING, Final

from gcs.tui.canvas import Canvas
from gcs.tui.paint import chrome
from gcs.tui.paint.chrome import CLOSE, HELP, Hint
from gcs.tui.paint.title import title
from gcs.tui.scenes.base import CONFIRM, Host, Scene, digit
from gcs.tui.scenes.menus import Item, Listing, Picker
from gcs.tui.text import plain

if TYPE_CHECKING:
    from gcs.tui.launcher import Launcher, PastRun

_SEED_DIGITS: Final = 12


class TitleScene(Listing):
    """It is on the screen while the content loads. A key that needs the content waits for it."""

    tab = "Title"
    index = 1

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.unfinished: PastRun | None = None
        self.run_place = self.hero_place = 0
        self.seed = ""

    def shown(self) -> None:
        self.host.meanwhile(
            lambda: self.programme.unfinished(), partial(setattr, self, "unfinished")
        )

    @property
    def programme(self) -> Launcher:
        return self.host.lobby.programme()

    @property
    def run(self) -> str:
        return self.programme.runs[self.run_place % len(self.programme.runs)]

    @property
    def hero(self) -> str | None:
        heroes = self.programme.heroes(self.run)
        return heroes[self.hero_place % len(heroes)] if heroes else None

    def items(self) -> Sequence[Item]:
        host, past, ready = self.host, self.unfinished, self.host.lobby.loaded
        hero = ready.portrait(self.hero).name if ready and self.hero else "…"
        run = ready.name(self.run) if ready else "…"
        left_at = "" if past is None else "a duel" if past.is_duel else past.progress
        return (
            Item("r", "Continue", self._continue if past else None, left_at),
            Item("n", "New run", lambda: self._start(self.run)),
            Item("h", "Hero", partial(self._turn_hero, 1), hero, self._turn_hero),
            Item("a", "Campaign", partial(self._turn_run, 1), run, self._turn_run),
            Item("#", "Seed", lambda: host.open(Keypad(host, self)), self.seed or "any"),
            Item("e", "Single encounter", self._encounters),
            Item("d", "Duel", self._duel),
            Item("c", "Card library", partial(host.press, "c")),
            Item("g", "Glossary", partial(host.press, "g")),
            Item("y", "Run history", self._history),
            Item("o", "Settings", partial(host.press, "o")),
            Item("q", "Quit", host.leave),
        )

    def _turn_hero(self, by: int) -> None:
        self.hero_place += by

    def _turn_run(self, by: int) -> None:
        self.run_place += by

    def _start(self, id: str) -> None:
        hero = self.hero if self.hero_place else None
        self.programme.start(self.host, id, self._seed(), hero)

    def _seed(self) -> int:
        return int(self.seed) if self.seed else SystemRandom().randrange(10**6)

    def _duel(self) -> None:
        if not self.programme.content.library.rulesets:
            self.host.warn("A duel needs a rule set, and this content has none.")
            return
        from gcs.tui.duel.lobby import DuelLobby

        self.host.open(DuelLobby(self.host, self._seed()))

    def _continue(self) -> None:
        self.programme.resume(self.host)

    def _encounters(self) -> None:
        items = [
            Item("", f"{name:<23} {foes}", partial(self._start, id), tags)
            for id, name, foes, tags in self.programme.encounters()
        ]
        self.host.open(Picker(self.host, "Single encounter", "e", items, "fight"))

    def _history(self) -> None:
        programme = self.programme
        picker = Picker(self.host, "Run history", "y", (), "open", "Reading the journals…")

        def fill(runs: list[PastRun]) -> None:
            picker.empty = "No runs yet. Each one that you play is listed here."
            picker.listed = [
                Item(
                    "",
                    f"{past.outcome.capitalize():<11}{past.hero} · {past.name}",
                    partial(programme.resume, self.host, past.path),
                    f"{'duel' if past.is_duel else f'floor {past.floor:>2}'} · {past.when}",
                )
                for past in runs
            ]

        self.host.open(picker)
        self.host.meanwhile(lambda: list(programme.history()), fill)

    def paint(self, canvas: Canvas) -> None:
        ready = self.host.lobby.loaded
        hero = ready.portrait(self.hero) if ready and self.hero else None
        self.paint_items(canvas, title(canvas, hero, len(self.items())))
        chrome.header(canvas, self.tab, self.notice or "gcs")

    def hints(self) -> Sequence[Hint]:
        label = self.items()[self.index].label.lower()
        choose = (Hint("↑↓", "choose", "down"), Hint("←→", "change", "right"))
        return (Hint("enter", label, "enter"), *choose, Hint("0-9", "seed", "#"), HELP)

    def key(self, key: str) -> None:
        self.notice = ""
        if key == "r":
            self._continue()
        elif key in ("left", "right") and not self.items()[self.index].turn:
            self._turn_hero(1 if key == "right" else -1)
        elif not self.type_seed(key):
            super().key(key)

    def type_seed(self, key: str) -> bool:
        if key == "backspace":
            self.seed = self.seed[:-1]
        elif digit(key) is not None:
            self.seed = (self.seed + key)[:_SEED_DIGITS]
        else:
            return False
        return True


class Keypad(Scene):
    def __init__(self, host: Host, title: TitleScene) -> None:
        super().__init__(host)
        self.title = title

    def paint(self, canvas: Canvas) -> None:
        inside = chrome.dialog(canvas, 68, 11, "Seed")
        about = "The same seed and the same choices make the same run."
        canvas.centre(inside, inside.y + 1, plain(about, "ash italic"))
        canvas.centre(
            inside, inside.y + 3, plain(self.title.seed or "any", "lantern bold underline")
        )
        chrome.buttons(canvas, inside, inside.y + 5, [Hint(key, "", key) for key in "1234567890"])
        chrome.buttons(canvas, inside, inside.y + 7, self.hints()[1:3])

    def hints(self) -> Sequence[Hint]:
        erase, done = Hint("backspace", "erase", "backspace"), Hint("enter", "done", "enter")
        return (Hint("0-9", "type"), erase, done, CLOSE)

    def key(self, key: str) -> None:
        if not self.title.type_seed(key) and key in ("escape", *CONFIRM):
            self.host.close()
