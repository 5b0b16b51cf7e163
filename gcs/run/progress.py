"""A run's state other than its battle and its loadout: plain, immutable values."""

from typing import Literal, NamedTuple, TypeAlias

from gcs.content.definitions.campaigns import StopKind
from gcs.model.rng import Wide

Stage: TypeAlias = Literal["battle", "reward", "map", "rest", "shop", "event", "victory", "defeat"]


class Stop(NamedTuple):
    """One node of an act's map."""

    uid: int
    """Its index among the act's stops."""
    row: int
    """Its floor within the act, from 0."""
    lane: int
    """Its place across the map. Neighbours on a row are two lanes apart, and rows are centred."""
    kind: StopKind
    exits: tuple[int, ...] = ()
    """The stops of the next row that it leads to. No two edges cross."""
    key: str = ""
    """The encounter that a boss's stop holds. What any other holds is drawn as it is entered."""


class Visit(NamedTuple):
    """One floor of the path taken."""

    act: int
    stop: int
    kind: StopKind
    key: str
    """The encounter or event that was met there, if one was."""


class ShopItem(NamedTuple):
    kind: Literal["card", "relic", "remove", "item", "option"]
    id: str
    price: int
    """Before the hook `price`."""
    sold: bool = False


class RewardRoll(NamedTuple):
    """What was drawn for one reward screen."""

    cards: tuple[str, ...]
    discounts: tuple[int, ...]
    """Places in the deck."""


class Answer(NamedTuple):
    """One decision outside a battle, with the seed of what followed it."""

    picked: tuple[int, ...]
    seed: Wide


class Stats(NamedTuple):
    """Totals over the battles that have ended, and the stops between them."""

    battles_won: int = 0
    turns: int = 0
    cards_played: int = 0
    damage_dealt: int = 0
    hp_lost: int = 0
    """In battles."""
    gold_earned: int = 0
    cards_removed: int = 0
    """In shops."""


class RunProgress(NamedTuple):
    act: int = 1
    map_stops: tuple[Stop, ...] = ()
    """The act's map. It is drawn when it is first needed."""
    path: tuple[Visit, ...] = ()
    stock: tuple[ShopItem, ...] = ()
    """The open shop's stock."""
    page: str = ""
    """The event whose options are open, or empty once it has ended."""
    pages: int = 0
    """How many options have been taken at this stop."""
    answers: tuple[Answer, ...] = ()
    """The option whose steps are running, and the answers to their choices."""
    outcome: str = ""
    """The `outcome` text of the last option taken at this stop."""
    news: tuple[str, ...] = ()
    stats: Stats = Stats()
    then: Literal["", "start", "open", "reward", "stay"] = ""
    """What follows the steps that are running, unless they are those of the stop's own option."""
    fight: str = ""
    """The encounter that this stop's event has led to, until its reward is taken."""
