"""What a game looks like, as plain values. The title screen needs these before any content."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from gcs.base.value_classes import value_class
from gcs.base.words import USUAL_WORDS, Words

TINT: Final = "tint"
"""In a picture: whatever colour the screen gives it, such as that of a card's kind."""

PLAIN_PALETTE: Final[Mapping[str, tuple[str, str]]] = {
    "background": ("#101318", "#f3f4f6"),
    "panel": ("#191e26", "#e5e8ec"),
    "card": ("#222833", "#fbfbfc"),
    "highlight": ("#2c3646", "#ffffff"),
    "border": ("#475163", "#9ba4b2"),
    "frame": ("#5f7290", "#7c8ba3"),
    "faint": ("#333b48", "#ccd2da"),
    "muted": ("#919bab", "#5b6574"),
    "text": ("#e2e6ec", "#1c222b"),
    "heading": ("#b4c6e4", "#35507a"),
    "title": ("#e2e6ec", "#35507a"),
    "accent": ("#f0c35a", "#8a5a00"),
    "danger": ("#f0716b", "#b3261e"),
    "good": ("#8cc87e", "#2f6b22"),
    "info": ("#7db8e0", "#1c5e8a"),
    "secondary": ("#bf9be6", "#6f3f9e"),
    "victory": ("#2e5040", "#cfe6cf"),
    "defeat": ("#552226", "#ecc4c0"),
}
"""The colours that the screens use, each in the dark theme and then in the light one."""

MENU: Final[Mapping[str, str]] = {
    "continue": "Continue",
    "new_run": "New run",
    "daily": "Daily run",
    "hero": "Hero",
    "campaign": "Campaign",
    "level": "Level",
    "seed": "Seed",
    "encounter": "Single encounter",
    "duel": "Duel",
    "cards": "Card library",
    "glossary": "Glossary",
    "compendium": "Compendium",
    "records": "Records",
    "history": "Run history",
    "settings": "Settings",
    "quit": "Quit",
}


@value_class
class Picture:
    id: str
    """Empty for one that is written inline."""
    colours: tuple[tuple[str, ...], ...]
    """Rows of equal length: of pixels, or of the characters of `art`. Empty is transparent."""
    art: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash((self.id, len(self.colours), self.art[:1]))


class Backdrop(NamedTuple):
    sky: tuple[str, str] = ("background", "panel")
    """At the top, and at the horizon."""
    ground: tuple[str, str] = ("panel", "background")
    hills: bool = False
    stars: str = ""
    marks: str = ""
    marks_colour: str = "border"
    above: tuple[Picture, ...] = ()
    props: tuple[Picture, ...] = ()
    picture: Picture | None = None


@dataclass(frozen=True, eq=False)
class Game:
    id: str = ""
    """Empty for content that has no `game` section."""
    title: str = "Untitled"
    tagline: str = ""
    campaign: str = ""
    victory: str = "You have won."
    defeat: str = "Your run ends at {place}."
    menu: Mapping[str, str] = field(default_factory=lambda: MENU)
    """The title screen's entries, in order, each with its label."""
    palette: Mapping[str, tuple[str, str]] = field(default_factory=lambda: PLAIN_PALETTE)
    words: Words = USUAL_WORDS
    backdrop: Backdrop = Backdrop()  # noqa: RUF009
    card_pictures: Mapping[str, tuple[Picture, ...]] = field(default_factory=dict)
    screen_pictures: Mapping[str, Picture] = field(default_factory=dict)


PLAIN_GAME: Final = Game()
