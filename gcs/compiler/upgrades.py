"""Spells out a card's upgrades, each as a whole card."""

from __future__ import annotations

from typing import NamedTuple

from gcs.content.definitions.cards import CardDef
from gcs.content.definitions.traits import title_of
from gcs.content.model import merged


class Version(NamedTuple):
    id: str
    name: str
    definition: CardDef
    """With all that it keeps from the version before."""
    previous: CardDef | None = None

    @property
    def changes(self) -> dict[str, CardDef]:
        """Its own upgrades as they were written, by their ids."""
        card = self.definition
        named = {f"{self.id}+{key}": one for key, one in card.upgrades.items() if one}
        return named if card.upgrade is None else {f"{self.id}+": card.upgrade, **named}


def versions_of(id: str, card: CardDef) -> list[Version]:
    """A card, followed by all that it can become."""
    versions = [Version(str(id), card.name or title_of(id), card)]
    for version in versions:
        for new_id, changes in version.changes.items():
            whole = merged(version.definition, changes).changed(
                upgrade=changes.upgrade, upgrades=changes.upgrades, repeats=changes.repeats
            )
            branch = new_id.removeprefix(f"{version.id}+")
            name = changes.name or f"{version.name}+{branch and title_of(branch)}"
            versions.append(Version(new_id, name, whole, version.definition))
    return versions
