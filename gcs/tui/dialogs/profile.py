"""A player's records, and the compendium of what has been met."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final

from textual.content import Content

from gcs.model import content as model
from gcs.model.loadout import DeckCard
from gcs.observation.cards import observe_deck_card, observe_face
from gcs.observation.values import ObservedCard
from gcs.profile.compendium import all_to_meet
from gcs.profile.storage import Profile
from gcs.profile.tables import record_pages
from gcs.run.faces import item_face, relic_badge
from gcs.text.glossary import Help
from gcs.text.rules import unit_text
from gcs.text.stats import hp_range
from gcs.tui.dialogs.entries import Pile, Topic
from gcs.tui.dialogs.gallery import Gallery
from gcs.tui.dialogs.page import Inspector
from gcs.tui.paint.cards import plain_card, relic_card
from gcs.tui.unit_looks import unit_picture

_UNMET: Final = plain_card("Not met", "")._replace(refusal=" ")


def records_page(content: model.Content, campaign: str, profile: Profile) -> Inspector:
    pages = record_pages(content, campaign, profile).items()
    topics = [Topic(title, "text", [*map(Content, lines)]) for title, lines in pages]
    return Inspector(topics, heading=f"Records: {content.campaigns[campaign].name}", openers="p")


def compendium(content: model.Content, profile: Profile) -> Gallery:
    piles = []
    for section, ids in all_to_meet(content).items():
        met = [_FACES[section](content, id) for id in ids if id in profile.met[section]]
        cards = [*sorted(met, key=lambda card: card.name), *[_UNMET] * (len(ids) - len(met))]
        note = f"You have met {len(met)} of {len(ids)}."
        piles.append(Pile(section.title(), cards, note, tally=f"{len(met)}/{len(ids)}"))
    return Gallery([pile for pile in piles if pile.cards] or piles[:1], Help(content), openers="k")


def _enemy(content: model.Content, id: str) -> ObservedCard:
    unit = content.units[id]
    statuses = (content.statuses[status] for status, _ in unit.statuses)
    starts = [f"{one.name}." for one in statuses if not one.definition.hidden]
    text = " ".join(
        (content.game.words(f"{hp_range(unit)} HP."), *starts, unit_text(content, unit))
    )
    card = plain_card(unit.name, text.strip(), min(unit.tags & {"boss", "elite"}, default=""))
    return card._replace(
        description=unit.definition.description, picture=unit_picture(content, unit)
    )


def _event(content: model.Content, id: str) -> ObservedCard:
    event = content.events[id]
    return plain_card(event.name, event.definition.description)


_FACES: Final[Mapping[str, Callable[[model.Content, str], ObservedCard]]] = {
    "cards": lambda content, id: observe_deck_card(content, DeckCard(id)),
    "relics": lambda content, id: relic_card(relic_badge(content, id)),
    "items": lambda content, id: observe_face(item_face(content, id)),
    "enemies": _enemy,
    "events": _event,
}
