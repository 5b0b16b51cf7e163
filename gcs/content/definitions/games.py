"""The `game` section."""

from __future__ import annotations

from typing import Annotated, Any, TypeAlias

from gcs.base.meta import NO_META
from gcs.content.definitions.pictures import PictureRef, TwoColours
from gcs.content.fields import ById, FreeData, Many, Name, Text, listed, read_by, word
from gcs.content.model import NO_ENTRIES, Definition
from gcs.content.parse_context import ParseContext
from gcs.content.source import Scalar


class WordsDef(Definition):
    """What the screens and the rules text call these things. In YAML they keep their names."""

    hp: Name | None = None
    """In place of HP."""
    armor: Name | None = None
    """In place of armor."""
    energy: Name | None = None
    """In place of energy."""
    gold: Name | None = None
    """In place of gold."""


class ScreenPictures(Definition):
    """The pictures of the screens themselves. One that is left out is not drawn."""

    card: PictureRef | None = None
    """On the reward of a card."""
    energy: PictureRef | None = None
    """On the reward of energy."""
    discount: PictureRef | None = None
    """On the reward of a discount."""
    heal: PictureRef | None = None
    """On a rest's healing."""
    upgrade: PictureRef | None = None
    """On a rest's upgrade."""
    option: PictureRef | None = None
    """On any other reward, or option at a rest."""
    rest: PictureRef | None = None
    """In the middle of a rest."""
    gauge: PictureRef | None = None
    """On a large screen, around the energy: 8 pixels wide and 12 high, with a clear middle."""
    handover: PictureRef | None = None
    """Between two people's turns in a duel."""
    duel_over: PictureRef | None = None
    """At the end of a duel."""


def _read_menu(node: Any, context: ParseContext) -> dict[Scalar, str]:
    entries: dict[Scalar, str] = {}
    for item in listed(node):
        for key, label in item.items() if isinstance(item, dict) else [(item, None)]:
            entries[word(key, context)] = "" if label is None else str(word(label, context, "text"))
    return entries


_LABELS: Any = dict[str, str | None]
MenuEntries: TypeAlias = Annotated[
    dict[Scalar, str], read_by(_read_menu, str | _LABELS | list[str | _LABELS])
]


class GameDef(Definition):
    """The game's name and look. Unlike the other sections, it has fields and no ids."""

    id: Name
    """Letters, digits, `_` and `-`. Saves and settings are kept under it, so never change it."""
    title: Text | None = None
    """Defaults to the id in title case."""
    tagline: Text = ""
    """One line under the title."""
    campaign: Name | None = None
    """The campaign, or the encounter, that a new run plays. Defaults to the first."""
    victory: Text | None = None
    """The closing words of a run that is won."""
    defeat: Text | None = None
    """Those of a run that is lost. {place} stands for where it ended."""
    menu: MenuEntries | None = None
    """The title screen's entries, in order, with any label of your own: `[new_run: Set sail]`."""
    palette: ById[TwoColours] = NO_ENTRIES
    """Colours by name: one, or one for the dark theme and one for the light."""
    words: WordsDef = WordsDef()
    """Its words for HP, armor, energy and gold."""
    backdrop: Name | None = None
    """Behind the title, and wherever nothing else names one."""
    card_pictures: ById[Many[PictureRef]] = NO_ENTRIES
    """For what has no picture of its own, by a tag, a type, a verb, `relic`, `modifier` or `any`.
    The first line that fits is used, and the name picks among its pictures."""
    screen_pictures: ScreenPictures = ScreenPictures()
    """Pictures for rewards, rests and duels."""
    meta: FreeData = NO_META
    """Any data of your own. gcs only passes it on."""
