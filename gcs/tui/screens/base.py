"""What the screens of all stages share: one canvas, the footer, the mouse and a clock."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final, TypeAlias

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer

from gcs.base.looks import Backdrop
from gcs.tui import dialogs
from gcs.tui.canvas import Canvas, Hotspot
from gcs.tui.canvas_widget import CanvasWidget
from gcs.tui.dialogs.entries import MenuEntry, setting_entries
from gcs.tui.host import Host, host_of
from gcs.tui.keys import EVERYWHERE, bind
from gcs.tui.paint import bars
from gcs.tui.paint.bars import KeyHint
from gcs.tui.paint.layout import SMALLEST

FooterItem: TypeAlias = str | KeyHint
"""A key, which is labelled as its binding is, or a hint of the screen's own."""

_RIGHT_BUTTON: Final = 3
_REFERENCES: Final = {"m": "Game Card Monitor", "c": "Card library", "g": "Glossary", "?": "Help"}


class GameScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        *EVERYWHERE,
        bind("o", "menu", "menu"),
        bind("q", "quit", "quit"),
    ]
    DEFAULT_CSS = "GameScreen { overflow: hidden; }"

    tab: ClassVar[str] = ""
    """Its label beside the Monitor's."""

    def __init__(self) -> None:
        super().__init__()
        self.host: Host = host_of(self)
        self.surface = CanvasWidget()
        self.notice = ""
        """A line for the player, which the next key or click clears."""
        self._bound: dict[str, Binding] = {}
        self._hints: dict[str, KeyHint] = {}
        self._accepts_from = 0.0
        self._clock: Timer | None = None
        self._pressed: Hotspot | None = None
        self._is_dragging = False
        self.is_left = False

    def compose(self) -> ComposeResult:
        # Read before any widget has the focus, whose own keys would hide the screen's.
        self._bound = {key: active.binding for key, active in self.active_bindings.items()}
        yield self.surface

    # For each screen to say

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def footer(self) -> Sequence[FooterItem]:
        raise NotImplementedError

    @property
    def backdrop(self) -> Backdrop:
        return self.host.game.backdrop

    @property
    def visible_seat(self) -> int | None:
        """In a duel, the seat whose secrets may be shown."""
        return None

    @property
    def delay(self) -> float | None:
        """The seconds until `tick` is due, if the screen changes by itself."""
        return None

    def tick(self) -> None:
        pass

    def ask(self) -> None:
        """Opens any dialog that the stage needs, once the screen is up."""

    def skip(self) -> None:
        """Brings an animation to its end."""

    def hover_over(self, hotspot: Hotspot | None) -> None:
        pass

    def click_on(self, hotspot: Hotspot) -> None:
        pass

    def inspect(self, hotspot: Hotspot) -> None:
        """A click with the other button."""

    def drag(self, held: Hotspot, over: Hotspot | None, at: tuple[int, int]) -> None:
        pass

    def drop(self, held: Hotspot, over: Hotspot | None) -> None:
        pass

    def wheel(self, by: int) -> None:
        pass

    # Drawing

    @property
    def fits(self) -> bool:
        size = self.app.size
        return size.width >= SMALLEST.width and size.height >= SMALLEST.height

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvas covers the screen, so Textual need not draw a background beneath it."""
        return []

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if self.is_left or not self._bound:
            return
        if game := self.host.playing:
            for warning in game.session.take_warnings():
                self.host.warn(warning)
        canvas = Canvas(*self.app.size)
        canvas.game, canvas.backdrop = self.host.game, self.backdrop
        if self.fits:
            self.paint(canvas)
            bars.footer(canvas, self.key_hints())
        else:
            bars.too_small(canvas)
        self.surface.show(canvas, self.host.look)
        if self._clock is None and (delay := self.delay) is not None:
            self._clock = self.set_timer(delay, partial(self.app.call_later, self._on_clock))

    def key_hints(self) -> list[KeyHint]:
        def labelled(key: str) -> KeyHint:
            if key not in self._hints:
                shown = self.app.get_key_display(binding := self._bound[key])
                self._hints[key] = KeyHint(shown, binding.description, key)
            return self._hints[key]

        return [labelled(item) if isinstance(item, str) else item for item in self.footer()]

    def _on_clock(self) -> None:
        self._stop_clock()
        if not self.is_left and self.delay is not None:
            self.tick()
            self.redraw()

    def _stop_clock(self) -> None:
        if self._clock:
            self._clock.stop()
        self._clock = None

    # Input

    def skip_animation(self) -> None:
        if self.delay is not None:
            self._stop_clock()
            self.skip()

    def accepts(self, event: events.InputEvent) -> bool:
        """Whether to obey this key or click. If so, it clears the notice."""
        if self.is_left or not self.fits or event.time < self._accepts_from:
            return False
        self.notice, self._pressed = "", None
        return True

    def hand_over_to(self, successor: GameScreen) -> None:
        self.is_left = True
        self._stop_clock()

    def ignore_earlier_input(self) -> None:
        self._accepts_from = Message().time  # by the clock that stamps input

    def _hotspot_under(self, event: events.MouseEvent) -> Hotspot | None:
        return self.surface.canvas.hotspot_at(event.screen_x, event.screen_y)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.skip_animation()
        if self.is_active and self.accepts(event):
            self.redraw()
            self._pressed, self._is_dragging = self._hotspot_under(event), False

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not self.is_active:
            return
        over = self._hotspot_under(event)
        if self._pressed and (self._is_dragging or over != self._pressed):
            self._is_dragging = True
            self.drag(self._pressed, over, (event.screen_x, event.screen_y))
        else:
            self.hover_over(over)
        self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        held, self._pressed, over = self._pressed, None, self._hotspot_under(event)
        if held is None or not self.is_active:
            return
        if self._is_dragging or over != held:
            self.drop(held, over)
        elif held.kind == "key":
            self.host.simulate_key(str(held.value))
        elif event.button == _RIGHT_BUTTON:
            self.inspect(held)
        else:
            self.click_on(held)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.wheel(-1)
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.wheel(1)
        self.redraw()

    # The menu, which the command palette also lists

    def menu_entries(self) -> list[MenuEntry]:
        host = self.host
        labels = {
            hint.key: hint.label.capitalize()
            for hint in self.key_hints()
            if len(hint.key) == 1 and hint.key.isalpha() and hint.key not in "mobq"
        }
        entries = [
            MenuEntry(key, label, partial(self.press, key))
            for key, label in (labels | _REFERENCES).items()
        ]
        entries += setting_entries(host)
        if host.playing:
            entries.append(MenuEntry("b", "Back to the title", partial(host.play, None)))
        return [*entries, MenuEntry("q", "Quit", host.leave)]

    def press(self, key: str) -> None:
        """Closes any dialog, and does what the key does here."""
        self.host.close_dialogs()
        binding = self._bound["question_mark" if key == "?" else key]
        self.app.call_next(self.app.run_action, binding.action, self)
        self.app.call_next(self.redraw)

    def action_menu(self) -> None:
        self.host.open(dialogs.MainMenu(self.menu_entries))

    def action_quit(self) -> None:
        game = self.host.playing
        if game is None or game.observe().is_over:
            self.host.leave()
            return
        saved = "Your run is saved." if game.session.is_saved else "This run is not being saved."
        text = f"Quit the game? {saved}"
        self.host.open(dialogs.Question("Quit", text, "quit", "stay", self.host.leave))
