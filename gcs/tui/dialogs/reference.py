"""What a player can look up from any screen: help, the glossary and the card library."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from textual.binding import BindingType
from textual.content import Content

from gcs.model import content as model
from gcs.model.loadout import DeckCard
from gcs.observation.cards import observe_deck_card
from gcs.observation.values import ObservedCard
from gcs.run.faces import item_face, modifier_badge, relic_badge
from gcs.text.glossary import Help, keyword_help, resource_help, zone_help
from gcs.text.keywords import term_of
from gcs.text.rules import status_text
from gcs.text.terms_in_use import intents_in_use, keywords_in_use
from gcs.tui import symbols
from gcs.tui.dialogs.base import Dialog
from gcs.tui.dialogs.entries import Pile, Topic
from gcs.tui.dialogs.gallery import Gallery
from gcs.tui.dialogs.help import help_page
from gcs.tui.dialogs.page import Inspector
from gcs.tui.host import Host
from gcs.tui.keys import bind
from gcs.tui.paint.gauges import BADGE_COLOURS
from gcs.tui.paint.layout import BLANK

_KINDS: Final = {"attack": "Attacks", "skill": "Skills", "power": "Powers"}


def reference_page(host: Host, key: str) -> Dialog:
    game = host.playing
    content = game.content if game else host.launcher().content
    if key == "?":
        return help_page(content, game is not None and game.observe().battle.is_duel)
    energy = game.observe().battle.energy_name if game else "energy"
    return _glossary(content, energy) if key == "g" else CardLibrary(content)


def _glossary(content: model.Content, energy: str) -> Inspector:
    shown = (status for status in content.statuses.values() if not status.definition.hidden)
    statuses = sorted(shown, key=lambda status: status.name)
    own = {term_of(one): keyword_help(content, one) for one in content.keywords.values()}
    resources = (one for one in content.resources.values() if not one.definition.hidden)
    relics = sorted((relic_badge(content, id) for id in content.relics), key=lambda r: r.name)
    items = (item_face(content, id) for id in content.items)
    modifiers = (modifier_badge(content, id, {}) for id in content.modifiers)
    intents = intents_in_use(content)
    sections = {
        "Keywords": _plain([*sorted(own.items()), *keywords_in_use(content, energy).items()]),
        "Resources": _plain((one.name, resource_help(one)) for one in resources),
        "Zones": _plain((one.name, zone_help(content, one)) for one in content.zones.values()),
        "Intents": _defined(
            (f"{glyph} {kind}", style, meaning)
            for kind, (glyph, style, meaning) in symbols.INTENTS.items()
            if kind in intents
        ),
        "Signs": _defined(_signs(content)),
        **{
            name: _defined(
                (
                    status.name,
                    BADGE_COLOURS.get(kind, "heading"),
                    status_text(content, status, energy=energy),
                )
                for status in statuses
                if status.kind == kind
            )
            for name, kind in (
                ("Buffs", "buff"),
                ("Debuffs", "debuff"),
                ("Other statuses", "neutral"),
            )
        },
        "Relics": _plain((relic.name, relic.text) for relic in relics),
        "Items": _plain(sorted((one.name, one.text) for one in items)),
        "Modifiers": _plain((one.name, one.text) for one in modifiers),
    }
    topics = [Topic(name, "text", lines) for name, lines in sections.items() if lines]
    return Inspector(topics, heading="Glossary", openers="g")


def _signs(content: model.Content) -> list[symbols.Sign]:
    """Those that this game can show, other than the intents."""
    cards = content.cards.values()
    used = {card.type for card in cards} | {card.definition.rarity for card in cards}
    signs = [*symbols.NUMBERS, symbols.STOPPED, *[symbols.EMPTY_SLOT] * bool(content.zones)]
    signs += (sign for kind, sign in (symbols.RARITIES | symbols.IN_PLAY).items() if kind in used)
    if any(campaign.has_map for campaign in content.campaigns.values()):
        own = (
            symbols.Sign(one.symbol, "heading", f"{one.name}.") for one in content.stops.values()
        )
        signs += (*symbols.STOPS.values(), *own, symbols.HERE)
    return signs


def _plain(terms: Iterable[tuple[str, str]]) -> list[Content]:
    return _defined((word, "heading", meaning) for word, meaning in terms)


def _defined(terms: Iterable[tuple[str, str, str]]) -> list[Content]:
    lines: list[Content] = []
    for word, style, meaning in terms:
        lines += [Content.assemble((f"{word}  ", f"{style} bold"), meaning), BLANK]
    return lines[:-1]


class CardLibrary(Gallery):
    """Every card, by kind and then by cost."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("u", "upgrades", "upgraded or not")]

    def __init__(self, content: model.Content) -> None:
        self._content, self._upgraded = content, False
        super().__init__(_piles(content, self._upgraded), Help(content), openers="cpd")

    def action_upgrades(self) -> None:
        self._upgraded = not self._upgraded
        self.piles = _piles(self._content, self._upgraded)
        self.show()


def _piles(content: model.Content, upgraded: bool) -> Sequence[Pile]:
    cards = [content.cards[id] for id in content.library.cards]
    kinds: dict[str, list[ObservedCard]] = {name: [] for name in (*_KINDS.values(), "Others")}
    for card in sorted(cards, key=lambda card: (card.is_x, card.cost, card.name)):
        kind = next((name for tag, name in _KINDS.items() if tag in card.tags), "Others")
        shown = DeckCard((upgraded and card.upgrade) or card.id)
        kinds[kind].append(observe_deck_card(content, shown))
    note = "The card library, upgraded." if upgraded else "The card library, cheapest first."
    piles = [Pile(kind, listed, note) for kind, listed in kinds.items()]
    return [pile for pile in piles if pile.cards] or piles[-1:]
