"""The title screen, and the lists that open from it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, ClassVar, Final

from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType

from gcs.base.looks import MENU
from gcs.base.seeds import new_seed
from gcs.tui.canvas import Canvas
from gcs.tui.dialogs.entries import MenuEntry, cycling_entry
from gcs.tui.dialogs.menu import MenuList, Picker
from gcs.tui.dialogs.seed import SEED_KEYS, SeedDialog, typed
from gcs.tui.keys import bind
from gcs.tui.paint import bars
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.title import paint_title
from gcs.tui.screens.base import FooterItem, GameScreen

if TYPE_CHECKING:
    from gcs.profile.storage import Profile
    from gcs.run.faces import Badge
    from gcs.tui.launcher import Launcher, PastRun

_HEAD_START: Final = 0.05
"""Lets the first screen reach the terminal before any loading competes with it."""
_MENU_KEYS: Final = ("enter", "space", "up", "down", "tab", "shift+tab", "pageup", "pagedown")
"""What these do depends on whether there is a run to continue."""


class TitleScreen(GameScreen):
    """It is on the screen while the content loads. A key that needs the content waits for it."""

    tab = "Title"
    DEFAULT_CSS = """
    TitleScreen { layers: picture menu; }
    TitleScreen > MenuList { layer: menu; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        *SEED_KEYS,
        bind("r", "resume"),
        bind("left", "cycle(-1)"),
        bind("right", "cycle(1)", "change", "←→"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._loaded: Launcher | None = None
        self._unfinished: PastRun | None = None
        self._has_looked = False
        self._profile: Profile | None = None
        self._run_place = self._hero_place = self._level = 0
        self._seed = ""
        self._menu = MenuList(self._entries, first="n")

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._menu

    def on_mount(self) -> None:
        def find() -> PastRun | None:
            return self._launcher.unfinished()

        self.set_timer(_HEAD_START, partial(self.host.in_background, find, self._found))

    def _found(self, unfinished: PastRun | None) -> None:
        if self._has_looked or not self.is_attached:
            return
        self._unfinished, self._has_looked = unfinished, True
        self._read_profile()
        self._menu.reload()
        if unfinished and self._menu.entry and self._menu.entry.key == "n":
            self._menu.action_first()

    def _read_profile(self) -> Profile:
        if self._profile is None:
            self._profile = self._launcher.profile(self.host)
        return self._profile

    def accepts(self, event: events.InputEvent) -> bool:
        if isinstance(event, events.Key) and event.key in _MENU_KEYS and not self._has_looked:
            self._found(self._launcher.unfinished())
        return super().accepts(event)

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    @property
    def _launcher(self) -> Launcher:
        self._loaded = self.host.launcher()
        return self._loaded

    @property
    def _run(self) -> str:
        runs = self._launcher.runs
        return runs[self._run_place % len(runs)]

    @property
    def _hero(self) -> str | None:
        heroes = self._launcher.heroes(self._run)
        return heroes[self._hero_place % len(heroes)] if heroes else None

    @property
    def _level_adds(self) -> list[Badge]:
        return self._launcher.levels(self._run)[self._level - 1] if self._level else []

    def _entries(self) -> Sequence[MenuEntry]:
        past, loaded = self._unfinished, self._loaded
        hero = loaded.portrait(self._hero).name if loaded and self._hero else "…"
        run = loaded.name(self._run) if loaded else "…"
        level = " ".join((str(self._level), ", ".join(one.name for one in self._level_adds)))
        has_records = loaded is None or self._run in loaded.content.campaigns
        daily = ""
        if loaded and has_records and self._profile:
            daily = loaded.daily_label(self._profile, self._run)
        left_at = "" if past is None else past.progress
        labels = {**MENU, **self.host.game.menu}

        def entry(id: str, key: str, act: Callable[[], None] | None, value: str = "") -> None:
            entries[id] = MenuEntry(key, labels[id], act, value)

        entries = {
            "hero": cycling_entry("h", labels["hero"], hero, self._cycle_hero),
            "campaign": cycling_entry("a", labels["campaign"], run, self._cycle_run),
        }
        if loaded is None or loaded.levels(self._run):
            entries["level"] = cycling_entry("l", labels["level"], level.strip(), self._cycle_level)
        entry("daily", "j", self._start_daily_run if has_records else None, daily)
        entry("compendium", "k", self._show_compendium)
        entry("records", "p", self._show_records if has_records else None)
        entry("continue", "r", self.action_resume if past else None, left_at)
        entry("new_run", "n", lambda: self._start(self._run))
        entry("seed", "#", self._ask_for_seed, self._seed or "any")
        entry("encounter", "e", self._list_encounters)
        entry("duel", "d", self._set_up_duel)
        entry("cards", "c", partial(self.press, "c"))
        entry("glossary", "g", partial(self.press, "g"))
        entry("history", "y", self._list_history)
        entry("settings", "o", self.action_menu)
        entry("quit", "q", self.host.leave)
        return [entries[id] for id in self.host.game.menu if id in entries]

    def paint(self, canvas: Canvas) -> None:
        hero = self._loaded.portrait(self._hero) if self._loaded and self._hero else None
        about = " ".join(f"{one.name}: {one.text}" for one in self._level_adds)
        about += " The lower levels apply too." * (self._level > 1)
        area = paint_title(canvas, hero, len(self._entries()), self.notice or about)
        styles = self._menu.styles
        styles.offset, styles.width, styles.height = area.offset, area.width, area.height
        bars.header(canvas, self.tab, self.host.game.title)

    def redraw(self) -> None:
        super().redraw()
        self._menu.styles.visibility = "visible" if self.fits else "hidden"
        if self.fits and self._menu.is_attached:
            self.set_focus(self._menu)

    def footer(self) -> Sequence[FooterItem]:
        label = self._menu.entry.label.lower() if self._menu.entry and self._has_looked else "play"
        seed = KeyHint("0-9", "seed", "number_sign")
        move = KeyHint("↑↓", "choose", "down")
        menu = self.host.game.menu
        change = ["right"] * any(id in menu for id in ("hero", "campaign", "level"))
        return (
            KeyHint("enter", label, "enter"),
            move,
            *change,
            *[seed] * ("seed" in menu),
            "question_mark",
        )

    def action_cycle(self, by: int) -> None:
        entry = self._menu.entry
        if entry and entry.cycle:
            entry.cycle(by)
        elif "hero" in self.host.game.menu:
            self._cycle_hero(by)
        self._menu.reload()

    def _cycle_hero(self, by: int) -> None:
        self._hero_place += by
        self._level = self._level and min(self._level, self._open_level)
        self.redraw()

    def _cycle_run(self, by: int) -> None:
        self._run_place, self._level = self._run_place + by, 0
        self.redraw()

    def _cycle_level(self, by: int) -> None:
        highest = self._open_level
        if self._level + by > highest and highest < len(self._launcher.levels(self._run)):
            self.notice = f"Win level {highest} with this hero to open level {highest + 1}."
        self._level = (self._level + by) % (highest + 1)

    @property
    def _open_level(self) -> int:
        return self._launcher.open_level(self._read_profile(), self._run, self._hero)

    def _start_daily_run(self) -> None:
        if self._run in self._launcher.content.campaigns:
            self._launcher.start_daily_run(self.host, self._run)

    def _show_records(self) -> None:
        from gcs.tui.dialogs.profile import records_page

        if self._run in self._launcher.content.campaigns:
            self.host.open(records_page(self._launcher.content, self._run, self._read_profile()))

    def _show_compendium(self) -> None:
        from gcs.tui.dialogs.profile import compendium

        self.host.open(compendium(self._launcher.content, self._read_profile()))

    def action_type_seed(self, digit: str) -> None:
        if "seed" in self.host.game.menu:
            self._set_seed(typed(self._seed, digit))

    def _set_seed(self, seed: str) -> None:
        self._seed = seed
        self._menu.reload()

    def _ask_for_seed(self) -> None:
        self.host.open(SeedDialog(self._seed, self._set_seed))

    def _next_seed(self) -> int:
        return int(self._seed) if self._seed else new_seed()

    def _start(self, id: str) -> None:
        hero = self._hero if self._hero_place else None
        level = self._level if id == self._run else 0
        self._launcher.start_run(self.host, id, self._next_seed(), hero, level)

    def action_resume(self) -> None:
        self._launcher.resume(self.host)

    def _set_up_duel(self) -> None:
        from gcs.tui.dialogs.duel_setup import DuelSetup

        self.host.open(DuelSetup(self._next_seed()))

    def _list_encounters(self) -> None:
        entries = [
            MenuEntry("", f"{name:<23} {foes}", partial(self._start, id), tags)
            for id, name, foes, tags in self._launcher.encounters()
        ]
        self.host.open(Picker("Single encounter", "e", lambda: entries))

    def _list_history(self) -> None:
        launcher = self._launcher
        entries: list[MenuEntry] = []
        picker = Picker("Run history", "y", lambda: entries)
        picker.set_note("Reading the journals…")

        def fill(runs: list[PastRun]) -> None:
            for past in runs:
                label = f"{past.outcome.capitalize():<11}{past.hero} · {past.name}"
                where = "duel" if past.is_duel else f"floor {past.floor:>2}"
                resume = partial(launcher.resume, self.host, past.path)
                details = " · ".join((*past.marks, where, past.when))
                entries.append(MenuEntry("", label, resume, details))
            if picker.is_attached:
                picker.set_note("" if runs else "No runs yet. Each that you play is listed here.")
                picker.menu.reload()

        self.host.open(picker)
        self.host.in_background(lambda: list(launcher.history()), fill)
