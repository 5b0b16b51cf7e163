"""How a unit is shown outside a battle, on the title screen and in the compendium."""

from __future__ import annotations

from gcs.base.looks import Picture
from gcs.model.content import Content
from gcs.model.specs import UnitSpec
from gcs.tui.paint.pictures import of_text


def unit_picture(content: Content, unit: UnitSpec) -> Picture | None:
    return content.picture(unit.definition.picture) or of_text(
        tuple(unit.definition.art.splitlines())
    )
