"""The public, read-only list of what is loaded."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, Final, NamedTuple

from gcs.api.arguments import require
from gcs.base.meta import NO_META, Meta
from gcs.content.definitions.traits import title_of
from gcs.content.library import GAME, SECTIONS
from gcs.model.content import Content
from gcs.model.content_cache import cached_in_content
from gcs.model.loadout import DeckCard
from gcs.observation.cards import observe_deck_card
from gcs.observation.values import ObservedCard
from gcs.text import rules
from gcs.text.glossary import Help, keyword_help, resource_help, zone_help
from gcs.text.keywords import printed
from gcs.text.spans import plain


class ContentEntry(NamedTuple):
    """One definition."""

    id: str
    name: str
    text: str
    """Its rules as they are printed, if it has any."""
    help: str
    """What a keyword, a resource or a zone means."""
    terms: tuple[tuple[str, str], ...]
    """Each word of its text that has help, with that help."""
    description: str
    tags: tuple[str, ...]
    meta: Meta
    card: ObservedCard | None
    """For a card or an item: its cost, rarity and the rest."""


_Words = Callable[[Content, Any], str]
_TEXTS: Final[Mapping[str, _Words]] = {
    "cards": rules.card_text,
    "items": rules.card_text,
    "statuses": rules.status_text,
    "relics": rules.relic_text,
    "modifiers": rules.relic_text,
    "units": rules.unit_text,
    "encounters": rules.encounter_text,
    "keywords": lambda content, keyword: printed(keyword, {}),
}
_HELP: Final[Mapping[str, _Words]] = {
    "keywords": keyword_help,
    "resources": lambda content, resource: resource_help(resource),
    "zones": zone_help,
}


def catalogue(content: Content) -> Mapping[str, Mapping[str, ContentEntry]]:
    """Every definition, by its section and its id. Upgraded cards are among the cards."""
    require("The content", "what gcs.load returns", content, isinstance(content, Content))
    return _catalogue(content)


@cached_in_content(2)
def _catalogue(content: Content) -> Mapping[str, Mapping[str, ContentEntry]]:
    return MappingProxyType(
        {
            section: MappingProxyType({one.id: one for one in _entries(content, section)})
            for section in SECTIONS
        }
    )


def _entries(content: Content, section: str) -> Iterator[ContentEntry]:
    for id in content.cards if section == "cards" else content.library.sources[section]:
        spec: Any = content.game if section == GAME else getattr(content, section)[id]
        written = getattr(spec, "definition", None) or getattr(content.library, section)[id]
        name = str(getattr(spec, "name", "") or getattr(spec, "title", "") or title_of(id))
        text, help = (
            plain(table[section](content, spec)) if section in table else ""
            for table in (_TEXTS, _HELP)
        )
        is_card = section in ("cards", "items")
        yield ContentEntry(
            id=str(id),
            name=name,
            text=text,
            help=help,
            terms=tuple(Help(content).on(help or text, name).items()) if help or text else (),
            description=getattr(written, "description", ""),
            tags=tuple(sorted(map(str, getattr(spec, "tags", getattr(written, "tags", ()))))),
            meta=getattr(written, "meta", NO_META),
            card=observe_deck_card(content, DeckCard(spec.key)) if is_card else None,
        )
