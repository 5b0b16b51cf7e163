"""Campaigns: a plain list of encounters, or acts that each have a branching map."""

from __future__ import annotations

from typing import Annotated, Any, Final, Literal, TypeAlias

from gcs.content.definitions.decks import DeckRef
from gcs.content.definitions.encounters import EncounterRef
from gcs.content.definitions.events import EventRef
from gcs.content.definitions.options import OptionDef
from gcs.content.definitions.pools import IdPool, Pool
from gcs.content.definitions.traits import Named
from gcs.content.definitions.units import UnitRef
from gcs.content.faults import Fault
from gcs.content.fields import (
    ById,
    Count,
    Many,
    Name,
    Term,
    Text,
    Whole,
    bounded,
    id_or,
    read_by,
)
from gcs.content.model import NO_ENTRIES, Definition, written_as
from gcs.content.parse_context import ParseContext
from gcs.content.source import Scalar

StopKind: TypeAlias = Literal["battle", "elite", "boss", "event", "rest", "shop"] | str
"""A built-in kind, or the id of an author's stop."""

BUILT_IN_STOPS: Final = ("battle", "elite", "boss", "event", "rest", "shop")

POOL_FIELDS: Final[dict[StopKind, str]] = {
    "battle": "battles",
    "elite": "elites",
    "boss": "bosses",
    "event": "events",
}
"""For each kind of stop that draws what it holds, the field that it draws from."""


def _read_range(node: Any, context: ParseContext) -> tuple[int, int]:
    ends = node if isinstance(node, list) else [node, node]
    if len(ends) != 2:
        raise Fault(f"{context.what} is a number, or a range of two", "write 3, or [2, 4]")
    low, high = (bounded(end, context, 0) for end in ends)
    if low > high:
        raise Fault("this range runs backwards", f"write [{high}, {low}]")
    return low, high


Range: TypeAlias = Annotated[tuple[int, int], read_by(_read_range, int | tuple[int, int])]
Percent: TypeAlias = Annotated[int, Whole(0, 100)]


class EncounterPool(Pool):
    """Encounters to draw from: a list, or all that have some tags."""

    one_of: Many[EncounterRef] = ()
    """Take these, whatever their tags."""


class EventPool(Pool):
    """Events to draw from: a list, or all that have some tags."""

    one_of: Many[EventRef] = ()
    """Take these, whatever their tags."""


class Pools(Definition):
    battles: EncounterPool | None = None
    """What a `battle` stop draws from."""
    elites: EncounterPool | None = None
    """What an `elite` stop draws from."""
    bosses: EncounterPool | None = None
    """What a `boss` stop draws from."""
    events: EventPool | None = None
    """What an `event` stop draws from."""


class FloorDef(Pools):
    """One row of a map: its stops alone, or with pools that replace the act's."""

    stops: Many[Term] = ()
    """One stop for each entry, in shuffled order. Defaults to one for each pool given here."""
    width: Range | None = None
    """Keep only this many of the stops: a number, or a range to roll."""

    @classmethod
    def expand(cls, node: object) -> object:
        return node if isinstance(node, dict) else {"stops": node}


class ActDef(Named, Pools):
    """One map. The player takes one stop on each of its floors."""

    floors: Many[FloorDef]
    """Its rows, in order."""
    heal: Percent = 0
    """The percentage of missing HP that is restored as the act begins."""
    backdrop: Name | None = None
    """Behind its screens, in place of its campaign's."""


class DropDef(Definition):
    """What a win brings, on top of the three-way reward."""

    gold: Range = (0, 0)
    """A number, or a range to roll."""
    relics: Annotated[int, Whole(0, 10)] = 0
    """How many relics."""
    pool: IdPool | None = written_as("from", None)
    """The relics to draw from, in place of the campaign's."""
    offer: Annotated[int, Whole(1, 10)] = 1
    """The player picks each relic from among this many."""
    item_chance: Percent = 0
    """The percentage of wins that drop an item."""


class DropsDef(Definition):
    """What each kind of fight on a map drops."""

    battle: DropDef = DropDef(gold=(12, 20))
    """Defaults to 12 to 20 gold."""
    elite: DropDef = DropDef(gold=(25, 35), relics=1)
    """Defaults to 25 to 35 gold and a relic."""
    boss: DropDef = DropDef(gold=(60, 80), relics=1)
    """Defaults to 60 to 80 gold and a relic."""


class RestDef(Definition):
    """At a rest the player takes one option: to heal, to upgrade a card, or one of your own."""

    heal: Percent = 30
    """The percentage of maximum HP that resting restores."""
    upgrade: bool = True
    """Whether a card can be upgraded."""
    options: ById[OptionDef] = NO_ENTRIES
    """Further options, by id."""


class PricesDef(Definition):
    """What a card costs, by rarity. Each price is rolled within a tenth of this."""

    common: Count = 40
    """Also for any rarity that is not named here."""
    uncommon: Count = 60
    """For an uncommon card."""
    rare: Count = 90
    """For a rare card."""
    legendary: Count = 130
    """For a legendary card."""


class ShopDef(Definition):
    """A shop sells cards, relics and items, and removes one card a visit."""

    cards: Annotated[int, Whole(0, 20)] = 4
    """How many cards it stocks."""
    relics: Annotated[int, Whole(0, 20)] = 2
    """How many relics it stocks."""
    items: Annotated[int, Whole(0, 20)] = 0
    """How many items it stocks."""
    pool: IdPool | None = written_as("from", None)
    """The relics to draw from, in place of the campaign's."""
    prices: PricesDef = PricesDef()
    """What a card or an item costs, by rarity."""
    relic_markup: Count = 60
    """How much more a relic costs than a card of its rarity."""
    removal: Count = 50
    """The price of removing a card."""
    removal_rise: Count = 25
    """What each removal adds to the price of the next."""
    removes: bool = True
    """Whether it removes a card."""
    options: ById[OptionDef] = NO_ENTRIES
    """Further services, by id. Each can be taken once a visit."""


class StopDef(Named):
    """A kind of stop for `floors`. It has one of `events`, `battles`, `rest` and `shop`."""

    symbol: Text = "&"
    """The one character that stands for it on the map."""
    events: EventPool | None = None
    """The events that it draws from."""
    battles: EncounterPool | None = None
    """The encounters that it draws from."""
    drops: DropDef | None = None
    """What a win there drops. Defaults to what a `battle` stop drops."""
    rest: RestDef | None = None
    """Makes it a rest, with these options in place of the campaign's."""
    shop: ShopDef | None = None
    """Makes it a shop, with this stock in place of the campaign's."""


class CampaignDef(Named):
    """A run, in which HP, the deck, gold and relics carry over."""

    player: UnitRef | None = None
    """The hero. Defaults to the first of `heroes`, or to the first encounter's."""
    heroes: ById[DeckRef] = NO_ENTRIES
    """The units to choose among, each with the reward pool that replaces the encounters'."""
    encounters: Many[EncounterRef] = ()
    """The battles, in order, for a campaign with no map."""
    acts: Many[ActDef] = ()
    """The maps, in order."""
    relics: IdPool | None = None
    """The relics that are dropped and sold. Defaults to all but the starter and special ones."""
    items: IdPool | None = None
    """The items that are dropped and sold, likewise."""
    levels: Many[Many[Name]] = ()
    """The modifiers that each level adds to those below it."""
    drops: DropsDef = DropsDef()
    """The gold and relics that fights on a map drop."""
    rest: RestDef = RestDef()
    """What a rest offers."""
    shop: ShopDef = ShopDef()
    """What a shop offers."""
    backdrop: Name | None = None
    """Behind its screens, in place of the game's."""


CampaignRef: TypeAlias = Annotated[Scalar | CampaignDef, id_or(CampaignDef)]
