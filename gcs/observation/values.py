"""An observation: all that one seat may know, as frozen and hashable values."""

import json
from typing import Any, NamedTuple

from gcs.base.looks import Picture
from gcs.base.meta import NO_META, Meta
from gcs.base.phases import BattlePhase
from gcs.events import Event
from gcs.model.commands import RewardKind, RunCommand
from gcs.model.forecasts import Forecast, Intent
from gcs.observation.json_form import json_text
from gcs.run.faces import Badge
from gcs.run.maps import ActMap
from gcs.run.progress import Stage, Stats, Visit
from gcs.text.spans import Span


class ObservedCard(NamedTuple):
    uid: int
    id: str
    name: str
    spans: tuple[Span, ...]
    """Its text with live numbers. In the hand, those against its target, if it has just one."""
    cost: int | None = None
    """`None` for x."""
    printed_cost: int | None = None
    tags: tuple[str, ...] = ()
    type: str = "spell"
    rarity: str = ""
    target: str = "none"
    """Its target mode."""
    description: str = ""
    stats: tuple[int, int] | None = None
    """The attack and HP that a minion would enter play with."""
    charges: int = 0
    targets: tuple[int, ...] = ()
    """In the hand, or among the items: what it can be aimed at."""
    refusal: str = ""
    """There, for the seat that must act: why it cannot be played or used, if it cannot."""
    prices: tuple[tuple[str, int | None], ...] = ()
    """What it costs besides energy, by resource. `None` for x. Its text says so too."""
    keywords: tuple[tuple[str, int], ...] = ()
    values: tuple[tuple[str, float], ...] = ()
    """Its named numbers, as they are now and before any hook."""
    meta: Meta = NO_META
    picture: Picture | None = None

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class ObservedUnit(NamedTuple):
    uid: int
    id: str
    name: str
    side: int
    number: int
    """Its place in its side's order of arrival. A hero's is 0."""
    hp: int
    max_hp: int
    armor: int = 0
    alive: bool = True
    statuses: tuple[Badge, ...] = ()
    relics: tuple[Badge, ...] = ()
    enchantments: tuple[ObservedCard, ...] = ()
    """Oldest first."""
    intent: Intent | None = None
    intent_effects: tuple[str, ...] = ()
    """In a few words each: what the intent does besides hitting, or why it will not act."""
    attack: int | None = None
    """`None` for a unit that does not fight."""
    ability_cost: int | None = None
    """`None` if it has no ability."""
    actions: int = 0
    text: str = ""
    """Its own triggers, hooks and ability."""
    description: str = ""
    art: tuple[str, ...] = ()
    lane: int = 0
    """From 1, in a battle with lanes."""
    meta: Meta = NO_META
    picture: Picture | None = None
    tags: tuple[str, ...] = ()


class ObservedResource(NamedTuple):
    id: str
    name: str
    amount: int
    most: int | None


class ObservedZone(NamedTuple):
    id: str
    name: str
    cards: tuple[ObservedCard, ...]
    """Oldest first."""
    slots: int | None


class ObservedSeat(NamedTuple):
    """Another seat's hand, draw pile and face-down cards are empty here, and only counted."""

    side: int
    hero: ObservedUnit
    minions: tuple[ObservedUnit, ...]
    """The living units beside the hero, left to right."""
    energy: int
    energy_per_turn: int
    gold: int
    hand: tuple[ObservedCard, ...]
    hand_size: int
    draw_pile: tuple[ObservedCard, ...]
    """Sorted by name, because its order is hidden."""
    draw_size: int
    in_play: tuple[ObservedCard, ...]
    trap_count: int
    discard_pile: tuple[ObservedCard, ...]
    exhaust_pile: tuple[ObservedCard, ...]
    graveyard: tuple[ObservedCard, ...]
    resources: tuple[ObservedResource, ...] = ()
    """The content's own that this battle can use, but for the hidden ones."""
    zones: tuple[ObservedZone, ...] = ()
    """The content's own that this battle can use."""
    items: tuple[ObservedCard, ...] = ()
    item_slots: int = 0
    extra_turns: int = 0


class ObservedOption(NamedTuple):
    uid: int
    name: str
    text: str
    card: ObservedCard | None = None


class ObservedChoice(NamedTuple):
    prompt: str
    options: tuple[ObservedOption, ...]
    least: int
    most: int


class ObservedBattle(NamedTuple):
    name: str
    description: str
    rules: str
    """What is special about this encounter: its own triggers, hooks and goals."""
    tags: tuple[str, ...]
    ruleset: str
    """The name of a duel's rule set, if it has one."""
    energy_name: str
    phase: BattlePhase
    turn: int
    is_started: bool
    is_over: bool
    winner: int | None
    seat_to_act: int
    seats: tuple[ObservedSeat, ...]
    """One, or in a duel two."""
    own: ObservedSeat
    """The seat that observes."""
    enemies: tuple[ObservedUnit, ...]
    """The living units of the other side, with its hero if it has one."""
    units: tuple[ObservedUnit, ...]
    """Everyone who has been in the battle, in order of arrival."""
    forecast: Forecast | None
    choice: ObservedChoice | None
    """The open choice, if it is this seat's."""
    lanes: int = 0
    id: str = ""
    """The encounter's. For one that is written inline, the path to it."""
    meta: Meta = NO_META

    @property
    def is_duel(self) -> bool:
        return len(self.seats) > 1

    @property
    def other(self) -> ObservedSeat | None:
        """A duel's other seat."""
        return self.seats[1 - self.own.side] if self.is_duel else None


class ObservedOffer(NamedTuple):
    kind: RewardKind
    title: str
    text: str
    unavailable: str
    options: tuple[ObservedCard, ...]
    becomes: tuple[ObservedCard, ...] = ()
    """For a discount: each option as it would be."""


class ObservedMenuItem(NamedTuple):
    uid: int
    kind: str
    word: str
    """What follows `choose` in a script."""
    name: str
    text: str
    price: int | None
    unavailable: str
    card: ObservedCard | None
    upgraded: ObservedCard | None
    """What `card` would become."""
    relic: Badge | None


class ObservedMenu(NamedTuple):
    title: str
    text: str
    items: tuple[ObservedMenuItem, ...]
    art: tuple[str, ...]
    least: int
    most: int
    meta: Meta = NO_META
    picture: Picture | None = None
    """These two are an event's."""


class ObservedRun(NamedTuple):
    id: str
    name: str
    hero: str
    act: int
    floor: int
    floors: int
    hp: int
    max_hp: int
    gold: int
    deck: tuple[ObservedCard, ...]
    relics: tuple[Badge, ...]
    rewards: tuple[ObservedOffer, ...]
    menu: ObservedMenu | None
    map: ActMap | None
    path: tuple[Visit, ...]
    news: tuple[str, ...]
    stats: Stats
    items: tuple[ObservedCard, ...] = ()
    resources: tuple[ObservedResource, ...] = ()
    """Those that last for the run, once the hero has had some."""
    level: int = 0
    meta: Meta = NO_META
    """The campaign's."""


class LegalAction(NamedTuple):
    command: RunCommand
    line: str
    """As a script writes it."""
    label: str
    """For a person."""


class Observation(NamedTuple):
    seat: int
    stage: Stage
    is_over: bool
    actions: tuple[LegalAction, ...]
    """Empty unless this seat must act."""
    battle: ObservedBattle
    """The battle in progress. Between battles, the latest one as it ended."""
    run: ObservedRun | None = None
    """`None` for a battle that is not part of a run."""

    def to_dict(self) -> dict[str, Any]:
        """As plain JSON data, just as `gcs serve` sends it."""
        data: dict[str, Any] = json.loads(json_text(Observation, self))
        return data


class PreviewedUnit(NamedTuple):
    uid: int
    hp: int
    armor: int
    alive: bool
    hits: tuple[int, ...] | None
    """The sizes of the hits that it would then intend, if that is known."""


class ObservedPreview(NamedTuple):
    """What a command would do, as far as the seat can know."""

    card: ObservedCard | None
    """The card that is played, with its numbers against this target."""
    units: tuple[PreviewedUnit, ...]
    forecast: Forecast | None
    stopped_by: str | None
    """`draw`, `roll` or `choice`, if it stops short."""
    outcome: str
    """`won`, `lost` or `none`, for the seat that acts."""
    events: tuple[Event, ...]

    def unit(self, uid: int) -> PreviewedUnit | None:
        return next((one for one in self.units if one.uid == uid), None)
