"""What the player has picked and points at, and what an animation draws the eye to."""

from typing import NamedTuple

from textual.content import Content

from gcs.observation.values import ObservedBattle, ObservedPreview, PreviewedUnit
from gcs.tui.paint.layout import BLANK, join


class FloatingLabel(NamedTuple):
    """A number or a word that rises from a unit."""

    uid: int
    text: str
    style: str
    rise: int = 0


class Focus(NamedTuple):
    card: int | None = None
    """An index into the hand, or into the options of an open choice."""
    ticked: tuple[int, ...] = ()
    actor: int | None = None
    """The item that is picked, or the unit that is about to act or is making its move."""
    verb: str = ""
    """`play`, `attack`, `use` or `use item`, for what is picked."""
    refusal: str = ""
    """Why the actor cannot."""
    targets: tuple[int, ...] = ()
    aim: int | None = None
    pointed: int | None = None
    hinted: int | None = None
    """The target of the command that a hint gives next."""
    ready: frozenset[int] = frozenset()
    """The units that can attack or use an ability now."""
    preview: ObservedPreview | None = None
    drag: tuple[int, int] | None = None
    notice: str = ""
    hint: str = ""
    tip: str = ""
    floating: tuple[FloatingLabel, ...] = ()
    banner: str = ""
    is_animating: bool = False

    def change_to(self, uid: int) -> PreviewedUnit | None:
        return self.preview.unit(uid) if self.preview else None

    def floating_line(self, uid: int) -> Content:
        labels = (label for label in self.floating if label.uid == uid)
        return join(
            Content.styled(f" {one.text} ", f"background on {one.style} bold") for one in labels
        )


def urgent_caption(battle: ObservedBattle, focus: Focus) -> Content:
    """A notice, the hint or the prompt of a choice, if there is one."""
    if focus.notice:
        return Content.styled(f" {focus.notice} ", "background on heading bold")
    if focus.hint:
        return Content.assemble(
            (" Hint ", "background on info bold"), (f" {focus.hint}", "info bold")
        )
    if choice := battle.choice:
        span = choice.most if choice.least == choice.most else f"{choice.least} to {choice.most}"
        count = f"  {len(focus.ticked)} chosen of {span}"
        return Content.assemble((f" {choice.prompt} ", "background on accent bold"), count)
    return BLANK
